"""`inkey explore`, and watching, debugging and filming a script, as a person uses them."""
import re
import signal
import struct
import subprocess
import unittest

from folder import INKEY, FolderTest, script

GAME = """10 DIM a(2): LET n=0
20 PAUSE 0: IF INKEY$="q" THEN PRINT "Bye": STOP
30 IF INKEY$="n" THEN LET n=n+1: LET a(n)=1: PRINT n
40 GO TO 20
50 PRINT "never"
"""


def delays(gif: bytes) -> list[int]:
    """Of each frame, in hundredths of a second."""
    return [struct.unpack("<H", delay)[0] for delay in re.findall(rb"\x21\xf9\x04\x04(..).\x00\x2c", gif, re.DOTALL)]


class GameTest(FolderTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game.bas", GAME)


class Exploring(GameTest):
    def explore(self, *options: str, out: str = "tests", status: int = 1) -> str:
        return self.inkey("explore", "game.bas", "--out", out, "--rounds", "3", *options, status=status)

    def files(self, out: str = "tests") -> dict[str, str]:
        return {path.name: path.read_text() for path in (self.folder / out).iterdir()}

    def test_it_rounds_the_coverage_as_a_test_does(self) -> None:
        self.write("game.bas", "10 CLS: STOP: CLS\n")
        self.assertIn("Reached 2 of 3 statements (66.6%)", self.explore(status=0))
        self.assertIn("66.6% of statements ran", self.inkey("test", "tests", "--coverage"))

    def test_a_bug_fails_until_it_is_mended_and_no_script_is_replaced(self) -> None:
        output = self.explore("--until", "Bye")
        self.assertRegex(output, r"game.bas:3:\d+: 3 Subscript wrong, 30:3")
        self.assertIn("Lines never reached: 50\n", output)
        written = self.files()
        self.assertIn('press "nnn"\n', written["game-error-30.play"])
        self.assertIn("game-until.play.golden", written)
        self.assertRegex(self.inkey("test", "tests", status=1), r"(?s)FAIL tests/game-error-30.play.* 1 failed")

        self.assertIn("tests/game-error-30.play still fails", self.explore("--until", "Bye"))
        self.assertEqual(self.files(), written)
        self.write("game.bas", GAME.replace("a(n)", "a(1)"))
        self.inkey("test", "tests")
        self.assertIn("0 bugs", self.explore(status=0))
        self.assertIn('Found no way to "never"', self.explore("--until", "never"))

    def test_a_run_is_the_same_on_any_number_of_threads(self) -> None:
        self.explore("--jobs", "1", out="one")
        self.explore("--jobs", "3", out="three")
        self.assertEqual(self.files("one"), self.files("three"))

    def test_a_slip_is_refused_before_anything_is_written(self) -> None:
        self.assertIn("no variable gold", self.explore("--always", "gold>0", status=2))
        self.assertIn("cannot look for", self.explore("--until", "", status=2))
        self.assertIn("this is a file", self.explore(out="game.bas", status=2))
        self.assertEqual(self.names(), ["game.bas"])

    def test_ctrl_c_keeps_what_it_has(self) -> None:
        self.write("game.bas", GAME.replace("40 GO", "40 LET r=RND: GO"))
        with subprocess.Popen([INKEY, "explore", "game.bas", "--out", "tests", "--seconds", "1000", "--jobs", "1"],
                              cwd=self.folder, stdout=subprocess.PIPE, text=True) as child:
            while not (self.folder / "tests").exists():
                self.assertIsNone(child.poll())
            child.send_signal(signal.SIGINT)
            self.assertIn("To repeat this run: --rounds", child.communicate(timeout=60)[0])
        self.assertEqual(child.returncode, 130)
        self.assertIn("game-1.play.golden", self.files())


class Scripts(GameTest):
    def test_run_plays_one_and_says_why_it_fails(self) -> None:
        self.write("good.play", script("game.bas", 'press "nnq"', 'expect "Bye"'))
        self.assertEqual(self.inkey("run", "good.play"), "1\n2\nBye\n")
        self.write("bad.play", script("game.bas", "seed 3 to 5", 'press "nnn"', "expect no error"))
        self.assertIn("bad.play:5: with seed 3, the program ended with 3", self.inkey("bad.play", status=1))
        self.assertIn("takes no --keys", self.inkey("good.play", "--keys", "n", status=2))

    def test_debug_stops_at_the_failure_with_the_past_behind_it(self) -> None:
        self.write("x.play", script("game.bas", 'press "n"', "let n=1", 'press "xnn"', "expect no error"))
        output = self.inkey("debug", "x.play", "--headless", piped="print n\nbreak 30:2\nreverse-continue\n"
                            "reverse-continue\nreverse-continue\nprint n\ndelete 1\ncontinue\n")
        self.assertRegex(output, r"(?s)^x.play:6: .*Error 3 Subscript wrong.*n = 3\n.*n = 0\n.*Error 3 Subscript")

    def test_debug_stops_at_the_first_snapshot_that_differs(self) -> None:
        self.write("x.play",
                   script("game.bas", "snapshot start", 'press "n"', "snapshot one", 'press "n"', "snapshot two"))
        self.inkey("test", "--update", "x.play")
        self.assertIn("the script ends here", self.inkey("debug", "x.play", "--headless"))
        self.write("game.bas", GAME.replace("PRINT n", "PRINT -n"))
        output = self.inkey("debug", "x.play", "--headless", piped="print n\n")
        self.assertRegex(output, r"(?s)x.play:5: snapshot 'one' differs.*the script fails here.*n = 1\n")

    def test_a_clip_has_the_pace_that_a_person_sees_and_changes_nothing(self) -> None:
        self.write("game.bas", '10 PRINT "a": PAUSE 50: FOR i=1 TO 9000: LET x=SIN i: NEXT i: PRINT "b": PAUSE 25\n'
                   "20 PAUSE 0: PRINT PEEK 23672\n")
        self.write("x.play", script("game.bas", 'press "x"', "expect report 0"))
        plain = self.inkey("game.bas", "--headless", "--keys", "x", "--stats")
        for run in ["game.bas", "--keys", "x"], ["x.play"]:
            self.assertEqual(self.inkey(*run, "--headless", "--stats", "--clip", "x.gif"), plain)
            gif = self.get("x.gif")
            self.assertEqual(gif[:10], b"GIF89a" + struct.pack("<HH", 640, 480))
            for delay, wanted in zip(delays(gif), [100, 64, 200], strict=True):
                self.assertAlmostEqual(delay, wanted, delta=6)

    def test_a_snapshot_of_a_golden_is_the_picture_of_that_screen(self) -> None:
        self.write("game.bas", "10 BORDER 2: CIRCLE 99,99,30: PAUSE 0: CLS\n")
        self.write("x.play", script("game.bas", "snapshot round", "press space", "snapshot end"))
        self.inkey("test", "--update", "x.play")
        self.inkey("game.bas", "--headless", "--screenshot", "run.png")
        self.inkey("convert", "x.play.golden", "golden.png", "--snapshot", "round")
        self.assertEqual(self.get("golden.png"), self.get("run.png"))
        refusal = self.inkey("convert", "x.play.golden", "x.png", "--snapshot", "x", status=2)
        self.assertIn("only 'round', 'end'", refusal)


if __name__ == "__main__":
    unittest.main()
