"""The one rule for replacing a file, and the bounds of a folder."""
import subprocess
import unittest

import formats
from running import FilesTest

SOURCE = "# the start\n@top: PRINT 1\n# the end\nIF 0 THEN GO TO @top\n"
SCORES = '10 DIM h(1): LET h(1)={}: SAVE "hi" DATA h()\n'


class RuleTest(FilesTest):
    def copies(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self.folder.glob("*~")}

    def typed(self, *lines: str) -> str:
        return self.inkey("run", piped="\n".join(lines) + "\n")


class Converting(RuleTest):
    def test_a_game_is_converted_again_quietly(self) -> None:
        self.put("title.scr", bytes(6912))
        for edition in range(3):
            self.write("game.bas", f"10 PRINT {edition}\n")
            for out in "game.tap", "game.tzx", "copy.bas", "release.tap --screen title.scr":
                self.assertNotIn("kept", self.inkey("convert", "game.bas", *out.split()))
        self.assertEqual(self.copies(), {})

    def test_a_source_is_kept_and_so_is_each_earlier_copy(self) -> None:
        self.put("src.tap", formats.tap(formats.program("src")))
        texts = [SOURCE, "10 CLS\n"]
        for number, text in enumerate(texts, 1):
            self.write("src.bas", text)
            self.assertIn(f"the old src.bas is kept as src.bas.~{number}~", self.inkey("convert", "src.tap", "src.bas"))
        self.assertEqual(self.copies(), {"src.bas.~1~": texts[0].encode(), "src.bas.~2~": texts[1].encode()})

    def test_what_another_source_made_is_kept(self) -> None:
        for name in "a", "b":
            self.write(f"{name}.bas", f'10 PRINT "{name}"\n')
            self.inkey("convert", f"{name}.bas", "out.tap")
        self.assertEqual(self.rows("out.tap.~1~")[0], "a")

    def test_scores_and_typed_lines_on_a_converted_tape_are_kept(self) -> None:
        self.write("hi.bas", SCORES.format(7))
        self.inkey("convert", "hi.bas", "hi.tap")
        self.assertEqual(self.rows("hi.tap"), ["0 OK, 10:3"])
        played = self.get("hi.tap")
        self.assertEqual(len(list(formats.blocks_of(played))), 4)
        self.assertIn("kept as", self.inkey("convert", "hi.bas", "hi.tap"))
        self.typed('LOAD "hi"', "20 REM typed", 'SAVE "hi"')
        edited = self.get("hi.tap")
        self.inkey("convert", "hi.bas", "hi.tap")
        self.assertEqual(self.copies(), {"hi.tap.~1~": played, "hi.tap.~2~": edited})


class Saving(RuleTest):
    def test_another_program_is_kept(self) -> None:
        self.write("game.bas", "10 CLS\n")
        tape = formats.tap(formats.program("game"))
        self.put("game.tap", tape)
        self.write("run.bas", '10 DIM a(1): SAVE "game.bas": SAVE "game" DATA a(): SAVE "game" LINE 10')
        said = self.inkey("run.bas", "--headless")
        self.assertEqual(said.count("is kept as"), 2)
        self.assertEqual(self.read("game.bas.~1~"), "10 CLS\n")
        self.assertTrue(self.get("game.tap.~1~").startswith(tape))

    def test_a_game_saves_again_quietly_and_another_game_does_not(self) -> None:
        for score in range(3):
            self.run_text(SCORES.format(score) + f'20 SAVE "self" LINE {score}')
        self.write("reader.bas", '10 LOAD "hi" DATA h(): LET h(1)=9: SAVE "hi" DATA h()')
        self.rows("reader.bas")
        self.assertEqual(self.copies(), {})
        self.write("other.bas", SCORES.format(5))
        self.assertIn("kept as hi.tap.~1~", self.inkey("other.bas", "--headless"))

    def test_a_program_is_typed_over_several_days(self) -> None:
        for name in "day", "text.bas":
            self.typed("10 PRINT 0", f'SAVE "{name}"')
            for day in range(1, 4):
                self.typed(f'LOAD "{name}"', f"10 PRINT {day}", f'SAVE "{name}"', f"10 PRINT -{day}", f'SAVE "{name}"')
        self.assertEqual((self.rows("day.tap")[0], self.rows("text.bas")[0], self.copies()), ("-3", "-3", {}))

    def test_a_program_that_has_left_memory_is_kept(self) -> None:
        self.typed("10 PRINT 0", 'SAVE "other"')
        for name, file in ("w", "w.tap"), ("w.bas", "w.bas"):
            for number, lines in enumerate([(), (f'LOAD "{name}"', "NEW", "10 PRINT 2"),
                                            (f'LOAD "{name}"', 'LOAD "other"')], 1):
                (self.folder / file).unlink(missing_ok=True)
                self.typed(f"10 REM {number}", f'SAVE "{name}"')
                old = self.get(file)
                self.assertIn(f"kept as {file}.~{number}~", self.typed(*lines, f'SAVE "{name}"'))
                self.assertEqual(self.get(f"{file}.~{number}~"), old)

    def test_text_keeps_its_comments_and_names_what_it_cannot_keep(self) -> None:
        self.write("a.bas", SOURCE)
        self.assertIn("labels become line numbers", self.typed('LOAD "a"', "15 CLS", 'SAVE "new.bas"'))
        self.assertEqual(self.read("new.bas"), "# the start\n10 PRINT 1\n15 CLS\n# the end\n20 IF 0 THEN GO TO 10\n")
        self.typed('LOAD "new"', "15", 'SAVE "new.bas"')
        self.assertEqual((self.read("new.bas").count("#"), self.copies()), (2, {}))
        self.typed('LOAD "a"', 'SAVE "a.bas"')
        self.assertEqual(self.copies(), {"a.bas.~1~": SOURCE.encode()})


class Outputs(RuleTest):
    def test_a_file_that_the_run_loads_is_not_replaced(self) -> None:
        self.write("game.bas", "10 CLS")
        self.rows("game.bas", "--screenshot", "title.png")
        self.put("music.bin", b"music")
        picture = self.get("title.png")
        self.write("game.bas", '10 LOAD "title" SCREEN$: LOAD "music" CODE 60000')
        for option in "--screenshot title.png", "--sound music.bin":
            self.assertIn("this is an input", self.inkey("game.bas", "--headless", *option.split(), status=1))
        self.assertEqual((self.get("title.png"), self.get("music.bin"), self.copies()), (picture, b"music", {}))

    def test_a_recording_that_fails_leaves_the_old_test(self) -> None:
        self.write("game.bas", "10 PRINT 1")
        self.rows("game.bas", "--record", "a.play")
        old = self.read("a.play"), self.read("a.play.golden")
        self.run_text('10 DIM h(1): SAVE "hi" DATA h()')
        self.write("game.bas", '10 LOAD "hi" DATA h(): LET h(1)=h(1)+1: PRINT h(1): SAVE "hi" DATA h()')
        self.assertIn("a.play.failed", self.inkey("game.bas", "--headless", "--record", "a.play", status=1))
        self.assertEqual((self.read("a.play"), self.read("a.play.golden")), old)

    def test_what_a_killed_write_left_is_cleared_away(self) -> None:
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as alive, subprocess.Popen(["true"]) as dead:
            dead.wait()
            for process in alive, dead:
                self.write(f".inkey-{process.pid}-0.tmp", "half")
            self.run_text(SCORES.format(1))
            self.assertEqual(self.names(), [f".inkey-{alive.pid}-0.tmp", "hi.tap", "run.bas"])


class Bounds(RuleTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("secret", "hidden words")
        self.write("in/a.bas", "10 CLS")

    def refused(self, *arguments: str) -> None:
        said = self.inkey(*arguments, status=1)
        self.assertIn("leads out of", said)
        self.assertNotIn("hidden", said)
        self.assertEqual(self.read("secret"), "hidden words")

    def test_no_link_leads_a_test_out(self) -> None:
        for name, target in ("a.golden", "secret"), ("a.golden", "new"), ("b.bas", "secret"), ("b.play", "secret"):
            (self.folder / "in" / name).symlink_to(f"../{target}")
            self.refused("test", "--update", "in")
            for path in self.folder.glob("in/[ab].*"):
                if path.name != "a.bas":
                    path.unlink()
        self.assertEqual(self.names(), ["in", "secret"])

    def test_no_link_leads_a_load_out(self) -> None:
        for name, statement in ("x.bin", 'LOAD "x" CODE 60000'), ("y.bas", 'MERGE "y"'):
            (self.folder / "in" / name).symlink_to("../secret")
            self.write("in/a.bas", "10 " + statement)
            self.refused("in/a.bas", "--headless")

    def test_a_script_reaches_out_only_to_programs_and_tapes(self) -> None:
        for setting in "program ../secret", f"program {self.folder}/secret", "program a.bas\nrom ../secret":
            self.write("in/a.play", f"inkey script 1\n{setting}\nexpect report 0\n")
            self.refused("test", "in/a.play")
        self.write("x.bin", "hidden")
        self.write("in/a.bas", '10 LOAD "x" CODE 60000')
        self.write("in/a.play", "inkey script 1\nprogram a.bas\ntapes ..\nexpect report 0\n")
        self.inkey("test", "in", status=1)
        self.inkey("test", ".")
        self.write("in/a.play", "inkey script 1\nprogram ../b.bas\nexpect report 0\n")
        self.write("b.bas", "10 hidden words")
        self.assertNotIn("hidden", self.inkey("test", "in/a.play", status=1))
        self.write("b.bas", "10 CLS")
        self.inkey("test", "in/a.play")


if __name__ == "__main__":
    unittest.main()
