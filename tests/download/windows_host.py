#!/usr/bin/env python3
"""What only Windows makes hard: names, drives, CRLF and Ctrl-C. $INKEY runs inkey.exe under Wine."""
import signal
import subprocess
import sys
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "golden"))
from folder import INKEY, FolderTest  # noqa: E402


class Names(FolderTest):
    def test_a_path_has_a_drive_and_any_letters(self) -> None:
        self.write("mon café/日本.bas", '#include "ü.bas"\r\n20 PRINT "£"\r\n')
        self.write("mon café/ü.bas", "10 PRINT 1;\r\n")
        whole = "Z:" + str(self.folder / "mon café/日本.bas").replace("/", "\\")
        self.assertEqual(self.inkey(whole), "1£\n")
        self.assertEqual(self.inkey("run", "perdu é.bas", status=2), "perdu é.bas: no such file\n")
        self.assertIn("this is a directory", self.inkey("run", "mon café", status=2))

    def test_save_writes_to_no_device(self) -> None:
        self.write("a.bas", '10 POKE 60000,7: SAVE "con" CODE 60000,1: SAVE "NUL.x" CODE 60000,1: SAVE "aux.bas"\n'
                            '20 POKE 60000,0: LOAD "con" CODE: PRINT PEEK 60000\n')
        self.assertEqual(self.inkey("a.bas").split()[-1], "7")
        self.assertEqual(self.names(), ["%4EUL.x.tap", "%61ux.bas", "%63on.tap", "a.bas"])

    def test_names_that_differ_only_in_case_keep_their_own_saves(self) -> None:
        self.write("a.bas", '10 POKE 60000,1: SAVE "top" CODE 60000,1: POKE 60000,2: SAVE "Top" CODE 60000,1\n')
        self.write("b.bas", '10 LOAD "top" CODE: LET a=PEEK 60000: LOAD "Top" CODE: PRINT a;PEEK 60000\n')
        self.inkey("a.bas")
        self.assertEqual(self.inkey("b.bas").split()[-1], "12")

    def test_a_listing_is_not_lost_to_one_in_another_case(self) -> None:
        self.write("game.bas", "10 PRINT 1\n")
        self.inkey(piped='20 PRINT 2\r\nSAVE "GAME.bas"\r\n')
        last_lines = [self.read(name).splitlines()[-1] for name in self.names()]
        self.assertCountEqual(last_lines, ["10 PRINT 1", "20 PRINT 2"])
        self.assertIn("an input", self.inkey("run", "game.bas", "--printer", "GAME.BAS", status=2))

    def test_replacing_a_file_leaves_nothing_else(self) -> None:
        self.write("a.play", "inkey script 1\r\nprogram a.bas\r\nsnapshot end\r\n")
        for digit in "12":
            self.write("a.bas", f"10 PRINT {digit}\r\n")
            self.inkey("test", "--update", "a.play")
        self.inkey("test", "a.play")
        self.assertEqual(self.names(), ["a.bas", "a.play", "a.play.golden"])

    def test_a_recording_names_its_program_as_every_system_does(self) -> None:
        self.write("games/a.bas", "10 PRINT 1\n")
        self.inkey("run", "games\\a.bas", "--record", "a.play")
        self.assertIn("program games/a.bas\n", self.read("a.play"))


class Streams(FolderTest):
    def test_a_tape_passes_through_a_pipe_unchanged(self) -> None:
        self.write("a.bas", "10 PRINT 26: PRINT 2573\n")  # Hidden in them are Ctrl-Z, and CR LF.
        self.inkey("convert", "a.bas", "a.tap")
        done = subprocess.run([INKEY, "run", "-"], input=self.get("a.tap"), stdout=subprocess.PIPE, check=True)
        self.assertEqual(done.stdout, b"26\n2573\n")

    def test_ctrl_c_ends_a_run_and_the_files_are_still_written(self) -> None:
        self.write("a.bas", "10 PRINT 1\n20 GO TO 20\n")
        with subprocess.Popen([INKEY, "a.bas", "--screenshot", "a.scr"], cwd=self.folder, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as running:
            self.addCleanup(running.kill)
            assert running.stdout
            self.assertEqual(running.stdout.readline(), b"1\n")
            running.send_signal(signal.SIGINT)
            self.assertEqual(running.wait(timeout=60), 130)
        self.assertEqual(len(self.get("a.scr")), 6912)


if __name__ == "__main__":
    unittest.main()
