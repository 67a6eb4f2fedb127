"""A game that is recorded in the real window replays to the same screen."""
import shutil
import signal
import subprocess
import sys
import time
import unittest

from folder import EXAMPLES, INKEY, FolderTest

SKIPPED = 77
TURNS = """10 INPUT "Name? ";n$: RANDOMIZE
20 FOR n=1 TO 25: PRINT n$;n: NEXT n
30 PAUSE 0: PRINT INKEY$;RND: IF INKEY$<>"q" THEN GO TO 30
"""


class Window(FolderTest):
    def setUp(self) -> None:
        super().setUp()
        _, self.environment = self.start_display()

    def xdotool(self, commands: str) -> str:
        return subprocess.check_output(["xdotool", *commands.split()], env=self.environment, text=True, timeout=60)

    def record(self, commands: str) -> str:
        """Plays game.bas, ends it with Ctrl-C, and gives the script. The last screen goes to live.scr."""
        game = subprocess.Popen([INKEY, "run", "game.bas", "--window", "--speed", "real", "--record", "game.play",
                                 "--screenshot", "live.scr"], cwd=self.folder, env=self.environment)
        self.addCleanup(game.kill)
        window = self.xdotool("search --sync --onlyvisible --name game.bas").split()[0]
        self.xdotool(f"windowfocus --sync {window}")
        time.sleep(0.5)
        self.xdotool(commands)
        game.send_signal(signal.SIGINT)
        game.wait(60)
        return self.read("game.play")

    def assert_replay_has_live_colours(self) -> None:
        """The recorder compares the screens itself. This looks again, through a screenshot that it did not take."""
        attributes = self.get("live.scr")[6144:]
        checks = "".join(f"expect value PEEK {22528 + at}={byte}\n" for at, byte in enumerate(attributes))
        self.write("game.play", self.read("game.play") + checks)
        self.inkey("test", "game.play")

    def test_an_action_game_replays_exactly(self) -> None:
        shutil.copy(EXAMPLES / "snake.bas", self.folder / "game.bas")
        script = self.record("sleep 2 key space sleep 0.7 keydown q sleep 0.4 keyup q key p sleep 0.5 key a sleep 0.3")
        self.assertRegex(script, r'at \d+ down "q"')
        self.assert_replay_has_live_colours()

    def test_a_turn_based_game_is_recorded_as_keys_and_survives_a_remark(self) -> None:
        self.write("game.bas", TURNS)
        script = self.record("key --delay 150 A l Return sleep 1 key y sleep 1 key --delay 500 a b sleep 1.5")
        self.assertTrue(script.endswith('\ntype "Al"\npress "ab"\nsnapshot end\n'), script)
        self.write("game.bas", "5 REM inserted\n" + TURNS)
        self.inkey("test", "game.play")


if __name__ == "__main__":
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        sys.exit(SKIPPED)
    unittest.main()
