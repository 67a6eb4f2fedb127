"""--compile on the command line."""
import re
import shutil
import subprocess
import unittest

from folder import EXAMPLES, ROOT, FolderTest

GAME = """10 LET score=5: LET n$="Al": DIM a(3)
20 PAUSE 0
30 LET score=score+1: PRINT score;n$;a(2)
40 FOR i=1 TO 200: LET x=score/i*1.1: NEXT i: GO SUB 100: STOP
100 PRINT "done": RETURN
"""
SCRIPT = """inkey script 1
program game.bas
let score = score+.5
let n$ = "Alice"
let a(2) = 1000
press "x"
wait "6.5Alice1000"
expect no "done"
expect report "9 STOP statement, 40:5"
expect value score = 6.5 AND n$ = "Alice" AND i = 201
"""


class Compile(FolderTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game.bas", GAME)

    def test_its_tape_starts_itself(self) -> None:
        self.assertIn("note: compiled to", self.inkey("convert", "game.bas", "game.tap", "--compile"))
        self.assertIn('Program: "game" LINE 1', self.inkey("list", "game.tap"))
        screen = self.inkey("run", "game.tap", "--headless", "--keys", "x")
        self.assertIn("6Al0", screen)
        self.assertIn("9 STOP statement, 40:5", screen)

    def test_a_script_sees_and_sets_the_compiled_variables(self) -> None:
        self.write("game.play", SCRIPT)
        for options in ((), ("--compile",)):
            self.assertEqual(self.inkey("test", "game.play", *options), "1 passed, 0 failed\n")

    def test_a_script_says_which_command_shows_why_its_program_is_refused(self) -> None:
        self.write("tests/a.play", 'inkey script 1\nprogram "../a b.bas"\nexpect no error\n')
        for program, command in (("10 LIST\n", "run --compile"), ("10 PRNT 1\n", "check")):
            self.write("a b.bas", program)
            for way, status in (("test", 1), ("run", 2)):
                self.assertIn(f"To see why: inkey {command} 'a b.bas'\n",
                              self.inkey(way, "tests/a.play", "--compile", status=status))

    def test_a_report_points_into_the_source(self) -> None:
        self.write("bad.bas", "10 DIM a(2)\n20 FOR i=1 TO 3: LET a(i)=i: NEXT i\n")
        self.assertIn("bad.bas:2:18: 3 Subscript wrong, 20:2",
                      self.inkey("run", "bad.bas", "--compile", "--headless", status=1))

    def test_the_profile_says_where_fractions_slow_it(self) -> None:
        profile = self.inkey("profile", "game.bas", "--compile", "--keys", "x")
        seconds, fractions = re.findall(r"200 +([\d.]+) +[\d.]+% +([\d.]+)  40 FOR", profile)[0]
        self.assertGreater(float(fractions), 0.8 * float(seconds))
        self.assertRegex(profile, r"\n +1 .* 100\n")

    def test_it_writes_only_what_can_hold_machine_code(self) -> None:
        self.assertIn("is no listing", self.inkey("convert", "game.bas", "a.bas", "--compile", status=2))
        self.assertIn("only --compile makes", self.inkey("convert", "game.bas", "a.asm", status=2))
        self.assertIn("requires --compile", self.inkey("convert", "game.bas", "a.tap", "--turns", "9", status=2))
        self.write("ms.bas", '10 A$=LEFT$("AB",1)\n')
        self.assertIn("only Sinclair BASIC", self.inkey("convert", "ms.bas", "a.tap", "--compile", status=2))

    @unittest.skipUnless(shutil.which("pasmo"), "pasmo is not installed")
    def test_pasmo_makes_the_same_bytes_of_its_assembly(self) -> None:
        games = [ROOT / "programs" / f"{name}.bas" for name in ("dice", "dorin", "tower")]
        for game in games + [EXAMPLES / "graphics.bas"]:
            for name in ("out.asm", "out.tap"):
                self.inkey("convert", str(game), name, "--compile")
            self.assertRegex(self.read("out.asm"), r"\n; \d+ .*\n(line_\d+:\n)? +call ")
            subprocess.run(["pasmo", "out.asm", "out.bin"], cwd=self.folder, check=True, capture_output=True)
            tape, code = self.get("out.tap"), self.get("out.bin")
            start = tape.index(code[:20])
            length = int.from_bytes(tape[start - 2:start], "little")
            self.assertEqual(tape[start:start + length], code[:length])


if __name__ == "__main__":
    unittest.main()
