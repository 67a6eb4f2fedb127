"""`inkey test` and `inkey run --record`, as a person uses them."""
import os
import shlex
import signal
import subprocess
import time
import unittest
from xml.etree import ElementTree

from folder import EXAMPLES, INKEY, FolderTest, script

HELLO = '10 PRINT INK 2;"HELLO": PLOT 3,3\n'
CHOICE = '10 REM choose\n20 INPUT n: IF n THEN PRINT "yes": STOP\n\n30 PRINT "no": STOP\n40 PRINT "never"\n'


class Goldens(FolderTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("hello.bas", HELLO)
        self.assertEqual(self.inkey("test", "--update", "hello.bas"), "wrote hello.golden\n1 passed, 0 failed\n")
        self.golden = self.read("hello.golden")

    def test_one_letter_colour_or_pixel_fails_at_its_cell(self) -> None:
        for old, new, named in [("HELLO", "HELPO", 'row 0, column 3: character: expected "L", actual "P"'),
                                ('O"', '"; INK 1;"O"', "row 0, column 4: colour: expected ink 2 paper 7, actual ink 1"),
                                ("3,3", "4,3", "row 21, column 0: pixels: expected 0000000010000000, actual 000000")]:
            self.write("hello.bas", HELLO.replace(old, new))
            output = self.inkey("test", ".", status=1)
            self.assertIn("differs from hello.golden in 1 cell\n", output)
            self.assertIn(named, output)
            self.assertEqual(self.read("hello.golden"), self.golden)

    def test_the_command_that_it_offers_accepts_the_change(self) -> None:
        self.write("it's.bas", HELLO + "20 BORDER 1\n")
        self.write("it's.golden", self.golden)
        output = self.inkey("test", "it's.bas", status=1)
        self.assertIn("border: expected 7, actual 1", output)
        self.assertTrue(self.get("it's.golden.diff.png").startswith(b"\x89PNG"))
        offered = self.read("it's.golden.new")
        self.inkey(*shlex.split(output.split("To accept it: inkey ")[1].splitlines()[0]))
        self.assertEqual(self.read("it's.golden"), offered)
        self.assertEqual(self.names(), ["hello.bas", "hello.golden", "it's.bas", "it's.golden"])

    def test_an_update_leaves_a_matching_or_newer_golden_alone(self) -> None:
        for text, status in (self.golden.replace("\n", "\r\n"), 0), (self.golden.replace("golden 1", "golden 2"), 1):
            self.write("hello.golden", text)
            self.inkey("test", "--update", ".", status=status)
            self.assertEqual(self.get("hello.golden"), text.encode())

    def test_each_failure_says_its_kind(self) -> None:
        self.write("missing.bas", HELLO)
        self.write("orphan.golden", self.golden)
        self.write("hello.golden", "<<<<<<<\n")
        self.write("bad.bas", "10 PRNT 1\n")
        self.write("typo.play", script("hello.bas", "wiat"))
        self.write("never.play", script("hello.bas", 'wait "BYE"'))
        output = self.inkey("test", ".", status=1)
        for expected in ["missing.bas (missing golden)", "orphan.golden (orphaned golden)", "bad.bas (bad program)",
                         "(malformed golden)\nhello.golden:1:", "(malformed script)\ntypo.play:3:",
                         '(failed step)\nnever.play:3: "BYE" never appeared', "\n0 passed, 6 failed\n"]:
            self.assertIn(expected, output)

    def test_snapshots_are_matched_by_name(self) -> None:
        self.write("a.play", script("hello.bas", "snapshot one"))
        self.inkey("test", "--update", "a.play")
        self.write("a.play", script("hello.bas", "snapshot two"))
        output = self.inkey("test", "a.play", status=1)
        self.assertIn("a.play:3: snapshot 'two' is missing", output)
        self.assertIn("snapshot 'one' is orphaned", output)


class BeyondTheScreen(FolderTest):
    def test_rows_that_leave_the_screen_are_kept(self) -> None:
        scrolling = "20 FOR i=1 TO 30: PRINT i: NEXT i\n"
        self.write("a.play", script("a.bas", "snapshot end"))
        for test, golden in ("a.bas", "a.golden"), ("a.play", "a.play.golden"):
            for kind, program in ("scrolled", "10 PRINT 42\n" + scrolling), ("printer", "10 LPRINT 42\n"):
                with self.subTest(test=test, kind=kind):
                    self.write("a.bas", program)
                    self.inkey("test", "--update", test)
                    kept = self.read(golden)
                    self.write("a.bas", program.replace("42", "43"))
                    self.assertIn(f"expected {kind} |42|, actual {kind} |43|", self.inkey("test", test, status=1))
                    self.write(golden, kept[:kept.index(f"\n{kind} |") + 1])
                    self.inkey("test", test)

    def test_a_checksum_stands_for_rows_beyond_a_thousand(self) -> None:
        program = "10 FOR i=1 TO 1100: LPRINT : NEXT i: LPRINT 42\n"
        self.write("a.bas", program)
        self.inkey("test", "--update", "a.bas")
        self.assertIn("\nprinter 101 more, with checksum ", self.read("a.golden"))
        self.write("a.bas", program.replace("42", "43"))
        self.inkey("test", "a.bas", status=1)

    def test_text_is_found_across_a_wrap_between_words(self) -> None:
        self.write("a.bas", '10 A=1:PRINT "YOU HAVE BEEN EATEN BY THE HUNGRY DRAGON":PRINT "THE END"\n')
        for step, status in (('expect no "THE HUNGRY DRAGON"', 1), ('expect "THE HUNGRY" at 0,23', 0),
                             ('wait "BY THE HUNGRY"', 0), ('expect "DRAGON THE END"', 1), ('expect "THEHUNGRY"', 1)):
            self.write("a.play", script("a.bas", step))
            self.inkey("test", "a.play", status=status)

    def test_a_warning_is_given_once_and_fails_nothing(self) -> None:
        self.write("a.bas", '10 REM\n20 FOR i=1 TO 3: PRINT "t="+STR$ .5: NEXT i\n')
        for name in "a.play", "b.play":
            self.write(name, script("a.bas", "restart", 'expect no "t="'))
        output = self.inkey("test", ".")
        self.assertEqual(output.count("lost the value to its left"), 1)
        self.assertIn("a.bas:2:", output)


class Suites(FolderTest):
    def write_choices(self) -> None:
        self.write("game.bas", CHOICE)
        self.write("tests/yes.play", script("../game.bas", 'type "1"', 'expect "yes"'))
        self.write("tests/no.play", script("../game.bas", 'type "0"', 'expect "no"'))

    def passing(self, *options: str) -> list[str]:
        return [line.split()[1] for line in self.inkey("test", "-v", *options).splitlines() if line.startswith("ok")]

    def test_a_run_with_no_tests_fails(self) -> None:
        self.assertIn("no tests found", self.inkey("test", ".", status=1))
        self.assertIn("nowhere: there is no such file", self.inkey("test", "nowhere", status=2))
        self.write_choices()
        self.assertIn("leave none of 2 tests", self.inkey("test", ".", "--filter", "maybe", status=1))

    def test_selection(self) -> None:
        self.write_choices()
        self.assertEqual(self.passing(".", "tests", "tests/no.play"), ["tests/no.play", "tests/yes.play"])
        self.assertEqual(self.passing("--filter", "y?s", "."), ["tests/yes.play"])
        self.assertEqual(self.passing("--exclude", "yes", "."), ["tests/no.play"])
        self.assertEqual(self.passing(".", "--shard", "1/2") + self.passing(".", "--shard", "2/2"), self.passing("."))
        self.inkey("test", ".", "--shard", "3/2", status=2)

    def test_coverage_is_merged_over_a_programs_tests(self) -> None:
        self.write_choices()
        self.assertIn("game.bas: 85.7% of statements ran (6 of 7)", self.inkey("test", ".", "--lcov", "out.info"))
        records = self.read("out.info").splitlines()
        self.assertEqual([r for r in records if r[:2] in ("SF", "DA", "LF", "LH")],
                         ["SF:game.bas", "DA:2,2", "DA:4,1", "DA:5,0", "LF:3", "LH:2"])
        self.inkey("test", "tests/no.play", "--annotate", "out.txt")
        self.assertIn('         1 |    20 INPUT n: IF n THEN PRINT "yes": STOP\n'
                      '     ##### |                          ^^^^^^^^^^^  ^^^^\n', self.read("out.txt"))

    def test_coverage_follows_a_program_that_pokes_itself(self) -> None:
        self.write("poke.bas", "10 REM x\n20 POKE 23760,65\n30 PRINT 1\n")
        self.assertIn("(2 of 2)", self.inkey("test", "--update", "--coverage", "."))

    def test_junit_is_well_formed_whatever_the_text(self) -> None:
        self.write_choices()
        self.write('<&"\x1b.play', script("game.bas", "\x01\uffff]]>"))
        self.assertNotIn("\x1b", self.inkey("test", ".", "--junit", "out.xml", status=1))
        suite = ElementTree.parse(self.folder / "out.xml").getroot()[0]
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("3", "1"))
        self.assertEqual([failure.get("type") for failure in suite.iter("failure")], ["malformed script"])

    def test_tapes_are_read_and_never_written(self) -> None:
        self.write("save.bas", '10 DIM a(1): LET a(1)=7: SAVE "a" DATA a()\n')
        self.inkey("run", "--headless", "save.bas", "--tapes", "saved")
        tape = self.get("saved/a.tap")
        self.write("add.bas", '10 LOAD "a" DATA a(): LET a(1)=a(1)+1: SAVE "a" DATA a()\n')
        self.write("add.play", script("add.bas", "tapes saved", "restart", "expect value a(1)=9"))
        self.inkey("test", "add.play")
        self.assertEqual(self.get("saved/a.tap"), tape)
        self.assertNotIn("a.tap", self.names())

    def test_every_command_refuses_a_script_whose_tapes_are_missing(self) -> None:
        self.write("a.bas", HELLO)
        self.write("a.play", script("a.bas", "tapes gone", "expect no error"))
        for command, status in (("test", 1), ("run", 2), ("debug", 2)):
            self.assertIn("a.play: there is no folder of tapes gone", self.inkey(command, "a.play", status=status))

    def test_ctrl_c_stops_a_run(self) -> None:
        self.write("a.bas", HELLO)
        self.write("long.bas", "10 LET a=SIN 1: GO TO 10\n")
        self.write("long.play", script("long.bas", *["wait 1000000 seconds"] * 1000, "snapshot end"))
        with subprocess.Popen([INKEY, "test", "--update", "."], cwd=self.folder, stdout=subprocess.PIPE) as run:
            while run.poll() is None and "a.golden" not in self.names():
                time.sleep(0.01)
            run.send_signal(signal.SIGINT)
            self.assertIn(b"1 passed, 0 failed, 1 not run", run.communicate()[0])
        self.assertEqual(run.returncode, 130)


class Recordings(FolderTest):
    def test_scripted_keys_are_recorded(self) -> None:
        self.write("my game.bas", CHOICE)
        self.inkey("run", "my game.bas", "--headless", "--keys", "1\\nspare", "--record", "a.play")
        self.assertEqual(self.read("a.play"), script('"my game.bas"', "seed 0", "", 'press "1" enter', "snapshot end"))
        self.inkey("test", ".")

    def test_plain_mode_records_the_keys_that_the_program_took(self) -> None:
        self.write("game.bas", CHOICE)
        self.write("poll.bas", '10 LET k$=INKEY$: IF k$="" THEN GO TO 10\n20 PRINT k$;: IF INKEY$<>"" THEN GO TO 20\n'
                               '30 IF k$<>"c" THEN GO TO 10\n')
        for program, keys, piped, step in (("game.bas", "", "1\r\nspare", 'press "1" enter'),
                                           ("game.bas", "1\\nspare", "", 'press "1" enter'),
                                           ("poll.bas", "", "abcd", 'press "abc"'),
                                           ("poll.bas", "", "ab", 'press "ab"')):
            with self.subTest(program=program, keys=keys, piped=piped):
                self.inkey("run", program, "--plain", "--seed", "0", "--keys", keys, "--record", "a.play", piped=piped)
                self.assertEqual(self.read("a.play"), script(program, "seed 0", "", step, "snapshot end"))
                self.inkey("test", "a.play")

    def test_a_program_that_reads_or_moves_its_letters_is_recorded(self) -> None:
        self.write("big.bas", '10 PRINT "H": FOR y=0 TO 7: FOR x=0 TO 7: IF POINT (x,175-y) THEN PLOT 99+2*x,99-2*y\n'
                              "20 NEXT x: NEXT y\n")
        for program in "big.bas", str(EXAMPLES / "scroll.bas"):
            self.inkey("run", program, "--headless", "--keys", "x", "--record", "a.play")
            self.inkey("test", "a.play")

    def test_an_endless_program_is_replayed_no_further_than_it_was_recorded(self) -> None:
        self.write("a.bas", "10 POKE 40000,243: POKE 40001,24: POKE 40002,254: RANDOMIZE USR 40000\n")
        self.inkey("run", "a.bas", "--headless", "--max-frames", "50", "--record", "a.play")
        self.inkey("test", "a.play")

    def test_a_closed_pipe_loses_no_recording(self) -> None:
        self.write("a.bas", HELLO)
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        subprocess.run([INKEY, "run", "a.bas", "--headless", "--record", "a.play"], cwd=self.folder, stdout=writing,
                       check=True)
        self.inkey("test", "a.play")

    def test_it_refuses_before_the_game_what_it_could_not_write(self) -> None:
        self.write("game.bas", CHOICE)
        for name in "game.bas", "nowhere/a.play", ".":
            self.inkey("run", "game.bas", "--headless", "--record", name, status=2)
        self.assertEqual(self.read("game.bas"), CHOICE)


if __name__ == "__main__":
    unittest.main()
