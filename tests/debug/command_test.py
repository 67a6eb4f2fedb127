"""`inkey debug` as a process: the walk-throughs in the manual, pipes and signals."""
import os
import pty
import re
import select
import shutil
import signal
import subprocess
import termios
import unittest
from pathlib import Path

from folder import INKEY, PROMPT, ROOT, FolderTest, split_session

PATIENCE = 60


class Command(FolderTest):
    def program(self, text: str) -> str:
        self.write("test.bas", text)
        return str(self.folder / "test.bas")

    def piped(self, arguments: list[str], commands: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([INKEY, "debug", *arguments], input=commands, cwd=ROOT, text=True, capture_output=True,
                              timeout=PATIENCE, check=True)

    def terminal(self) -> tuple[int, int]:
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        return ours, theirs

    def read_until(self, terminal: int, pattern: str) -> None:
        seen = ""
        while not re.search(pattern, seen, re.DOTALL):
            self.assertTrue(select.select([terminal], [], [], PATIENCE)[0], seen)
            seen += os.read(terminal, 4096).decode()

    def test_a_label_stands_for_its_line(self) -> None:
        program = self.program("@top: CLS\nPRINT 1\n@the-end: PRINT 2: PRINT 3\n")
        commands = ("break {1}:2\nlog {0} \"x\"\nuntil {1}\njump {0}\n"
                    "list {1}\nlist {0}-{1}\nlist {1}-{1}\nlist {1}-30\nreload\nbreak {1}\n")
        by_label, by_number = (self.piped([program], commands.format(*names))
                               for names in (("@top", "@the-end"), ("10", "30")))
        self.assertEqual((by_label.stdout, by_label.stderr), (by_number.stdout, ""))
        self.assertIn("Breakpoint 1 at @the-end:2", by_number.stdout)
        self.assertIn("no line has the label @s", self.piped([program], "break @s\n").stderr)

    def test_the_walk_throughs_are_true(self) -> None:
        blocks = re.findall(r"```console\n(.*?)```", (ROOT / "docs/debugging.md").read_text(), re.DOTALL)
        sessions = "".join(blocks).split("$ inkey debug")[1:]
        self.assertEqual(len(sessions), 2)
        for session in sessions:
            arguments, typed, shown = split_session(session)
            done = self.piped(arguments, typed)
            self.assertEqual((done.stdout, done.stderr), (shown, ""))

    def test_a_pipe_gets_the_programs_text_and_outlives_mistakes(self) -> None:
        too_long = "print " + "1" * 2**20
        done = self.piped([self.program('10 PRINT "hello"\n')], f"oops\n{too_long}\n\ncontinue\nprint 1+1")
        self.assertIn("\nhello\nEnded with 0 OK, 10:1\n", done.stdout)
        self.assertTrue(done.stdout.endswith("1+1 = 2\n"))
        self.assertRegex(done.stderr, 'no command "oops".*\n.*at most 1048576 bytes')

    def test_reload_reads_the_file_and_screenshot_writes_one(self) -> None:
        path = Path(self.program('10 LET a=6\n20 PRINT "old"\n'))
        with subprocess.Popen([INKEY, "debug", path], text=True, cwd=path.parent, bufsize=1, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
            self.addCleanup(process.kill)
            assert process.stdin and process.stdout
            process.stdin.write("step\n")
            self.assertIn("At 20:1\n", iter(process.stdout.readline, ""))
            path.write_text("10 LET a=0\n20 PRINT a*\n")
            process.stdin.write("reload\n")
            self.assertIn("inkey: the program stays as it was\n", iter(process.stdout.readline, ""))
            path.write_text("10 LET a=0\n20 PRINT a*7\n")
            commands = 'reload\ncontinue\nscreenshot "a b.png"\nscreenshot test.bas\nscreenshot none/a.scr\n'
            said = process.communicate(commands, PATIENCE)[0]
        self.assertRegex(said, r"(?s)\n42\n.*Saved a b.png\n.*must end in .scr or .png.*none/a.scr: ")
        self.assertEqual(path.with_name("a b.png").read_bytes()[1:4], b"PNG")

    def test_ctrl_c_pauses_and_a_request_to_terminate_ends(self) -> None:
        with subprocess.Popen([INKEY, "debug", self.program("10 REM\n20 GO TO 20\n"), "--headless"], text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=1) as process:
            self.addCleanup(process.kill)
            assert process.stdin and process.stdout
            process.stdin.write("log 10 running\ncontinue\n")
            self.assertIn("running\n", iter(process.stdout.readline, ""))
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.stdout.readline(), "Paused at 20:1\n")
            process.terminate()
            self.assertEqual(process.wait(PATIENCE), 130)

    def test_a_terminal_has_completion_and_history(self) -> None:
        ours, theirs = self.terminal()
        shells = termios.tcgetattr(theirs)
        process = subprocess.Popen([INKEY, "debug", self.program("10 LET total=7: REM\n"), "--headless"],
                                   stdin=theirs, stdout=theirs, env=os.environ | {"TERM": "xterm"},
                                   preexec_fn=os.setpgrp)
        self.addCleanup(process.kill)
        up = "\x1b[A"
        for typed, answer in ("", "At 10:1"), ("step\r", "At 10:2"), ("pri\tto\t\r", "total = 7"), (up + "\r", "= 7"):
            os.write(ours, typed.encode())
            self.read_until(ours, answer + ".*" + re.escape(PROMPT))
        # Ctrl-Z, a shell that sets its own mode, and fg.
        while termios.tcgetattr(theirs) == shells:
            select.select([], [], [], 0.01)
        os.write(ours, b"print 6*")
        self.read_until(ours, r"6\*")
        editing = termios.tcgetattr(theirs)
        process.send_signal(signal.SIGTSTP)
        self.assertTrue(os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1]))
        self.assertEqual(termios.tcgetattr(theirs), shells)
        process.send_signal(signal.SIGCONT)
        self.read_until(ours, r"print 6\*")
        self.assertEqual(termios.tcgetattr(theirs), editing)
        os.write(ours, b"to\t\r")
        self.read_until(ours, "= 42.*" + re.escape(PROMPT))
        os.write(ours, b"quit\r")
        self.assertEqual(process.wait(PATIENCE), 0)

    @unittest.skipUnless(shutil.which("Xvfb") and os.environ.get("HAS_WINDOW") != "0", "needs Xvfb and the window")
    def test_the_session_outlives_the_x_server_and_restores_the_terminal(self) -> None:
        ours, theirs = self.terminal()
        shells = termios.tcgetattr(theirs)
        path = Path(self.program("10 PRINT 1\n20 GO TO 20\n"))
        picture = path.with_suffix(".scr")
        server, display = self.start_display()
        process = subprocess.Popen([INKEY, "debug", path, "--window", "--screenshot", picture], stdin=theirs,
                                   stdout=theirs, env=display | {"TERM": "xterm"})
        self.addCleanup(process.kill)
        self.read_until(ours, re.escape(PROMPT))
        server.terminate()
        server.wait(PATIENCE)
        os.write(ours, b"step\r")
        self.read_until(ours, "20:1.*" + re.escape(PROMPT))
        os.write(ours, b"quit\r")
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertEqual(termios.tcgetattr(theirs), shells)
        self.assertEqual(picture.stat().st_size, 6912)


if __name__ == "__main__":
    unittest.main()
