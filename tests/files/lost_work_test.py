"""No command destroys what it was not asked to replace."""
import os
import resource
import subprocess
import unittest
import zipfile

import formats
from folder import INKEY
from running import FilesTest

GAME = '10 LPRINT "paper": PRINT "game"\n'
SCRIPT = 'inkey script 1\nprogram game.bas\nexpect "game"\n'
RUN = ["run", "--headless", "game.bas"]
WRITERS = [[*RUN, "--sound"], ["run", "--printer"], ["debug", "--headless", "game.bas", "--sound"],
           ["profile", "game.bas", "--callgrind"], ["test", "game.bas", "--annotate"], ["test", "game.bas", "--junit"],
           ["test", "game.bas", "--lcov"], [*RUN, "--record"]]


class Outputs(FilesTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game.bas", GAME)

    def test_no_output_replaces_a_program_tape_script_or_golden(self) -> None:
        kept = {"other.bas": b"half a progr", "a.tap": formats.tap(formats.program("a")), "a.z80": b"x",
                "a.play": SCRIPT.encode(), "a.golden": b"inkey golden 1\n"}
        for name, data in kept.items():
            self.put(name, data)
        (self.folder / "link").symlink_to("other.bas")
        for name in [*kept, "game.bas", "link"]:
            self.assertIn("would replace it", self.inkey(*RUN, "--printer", name, status=2))
        for command in WRITERS:
            self.assertIn("would replace it", self.inkey(*command, "link", status=2))
        self.assertEqual({name: self.get(name) for name in kept}, kept)
        self.assertEqual(self.read("game.bas"), GAME)

    def test_every_output_keeps_a_file_that_it_did_not_make(self) -> None:
        self.inkey("test", "--update", "game.bas")
        for number, command in enumerate(WRITERS, 1):
            self.write("notes", f"version {number}")
            self.assertIn(f"the old notes is kept as notes.~{number}~", self.inkey(*command, "notes"))
            self.assertEqual(self.read(f"notes.~{number}~"), f"version {number}")

    def test_no_output_replaces_an_input_or_another_output(self) -> None:
        self.put("font", bytes(768))
        self.assertIn("an input", self.inkey("game.bas", "--headless", "--font", "font", "--sound", "./font", status=2))
        self.assertIn("two outputs", self.inkey("test", "game.bas", "--junit", "x", "--lcov", "./x", status=2))

    def test_an_output_replaces_its_own_kind(self) -> None:
        self.write("game.bas", '10 PRINT "game": LLIST\n')
        for _ in range(2):
            self.inkey("game.bas", "--headless", "--printer", "p.txt", "--sound", "s.wav", "--record", "a.play")
            self.inkey("test", "a.play", "--annotate", "a.txt", "--junit", "j.xml", "--lcov", "l.info")
        self.assertIn("LLIST", self.read("p.txt"))
        self.assertEqual(list(self.folder.glob("*~")), [])

    def test_a_printout_is_replaced_only_by_its_own_program(self) -> None:
        for text in "10 LLIST\n", "20 LLIST\n":
            self.write("game.bas", text)
            self.assertNotIn("kept", self.inkey(*RUN, "--printer", "p.txt"))
        self.write("other.bas", "30 LLIST\n")
        self.assertIn("kept as p.txt.~1~", self.inkey("other.bas", "--headless", "--printer", "p.txt"))

    def test_a_full_disk_is_status_1_or_report_r(self) -> None:
        self.write("save.bas", '10 SAVE "s" CODE 0,100\n')
        for command in (["convert", "game.bas", "a.tap"], ["game.bas", "--headless", "--record", "a.play"],
                        ["save.bas", "--headless"]):
            done = subprocess.run([INKEY, *command], cwd=self.folder, capture_output=True, text=True,
                                  preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)))
            self.assertEqual((done.returncode, "cannot write it" in done.stderr), (1, True), command)
        self.assertEqual(self.names(), ["game.bas", "save.bas"])


class Saves(FilesTest):
    def test_a_program_and_its_code_share_a_name(self) -> None:
        for mark in 1, 2:
            self.run_text(f'10 POKE 60000,{mark}: SAVE "maze" LINE 20: SAVE "maze" CODE 60000,1: STOP\n'
                          '20 LOAD "maze" CODE: PRINT PEEK 60000')
            self.assertEqual(len(list(formats.blocks_of(self.get("maze.tap")))), 4)
            self.assertEqual(self.rows("maze.tap")[0], str(mark))

    def test_each_array_gets_its_own(self) -> None:
        save = '10 DIM a(1): DIM b(1): LET a(1)={}: LET b(1)={}: SAVE "s" DATA a(): SAVE "s" DATA b()\n'
        self.run_text(save.format(1, 2))
        self.assertEqual(self.run_text(save.format(3, 4) + '20 VERIFY "s" DATA b(): LOAD "s" DATA a()\n'
                                       '30 LOAD "s" DATA a(): LOAD "s" DATA b(): PRINT a(1);b(1)'), ["34"])
        self.assertEqual(self.run_text('10 LOAD "s" DATA x(): LOAD "s" DATA y(): PRINT x(1);y(1)'), ["34"])

    def test_a_load_finds_the_newest_save(self) -> None:
        self.assertEqual(self.run_text('10 FOR i=1 TO 2: POKE 60001,i: SAVE "c" CODE 60000,1: SAVE "c" CODE 60001,1\n'
                                       '20 LOAD "c" CODE 60000: NEXT i: LOAD "c" CODE 60001: PRINT PEEK 60001'), ["2"])

    def test_a_save_is_loaded_before_the_one_on_the_game_s_own_tape(self) -> None:
        self.run_text('10 DIM h(1): LET h(1)=1: SAVE "sc" DATA h()')
        self.write("count.bas", '10 LOAD "sc" DATA h(): CLS: PRINT h(1): LET h(1)=h(1)+1: SAVE "sc" DATA h()')
        self.inkey("convert", "count.bas", "count.tap")
        (self.folder / "sc.tap").unlink()
        self.assertEqual([self.rows("count.tap")[0] for _ in range(3)], ["1", "2", "3"])
        self.assertEqual(self.names(), ["count.bas", "count.tap", "run.bas", "sc.tap"])

    def test_load_takes_the_newer_of_a_tape_and_a_text(self) -> None:
        self.put("v.tap", formats.tap(formats.saved(0, "v", formats.prints("tape"))))
        self.write("v.bas", '10 PRINT "text"')
        for older, time, printed in ("v.tap", 2, "text"), ("v.bas", 1, "tape"):
            os.utime(self.folder / older, (time, time))
            self.assertEqual(self.run_text('1 MERGE "v"'), [printed])

    def test_load_takes_the_nearest_file_of_an_archive(self) -> None:
        with zipfile.ZipFile(self.folder / "two.zip", "w") as archive:
            for version in "v1", "v2":
                archive.writestr(f"{version}/main.bas", '10 MERGE "lib"')
                archive.writestr(f"{version}/lib.bas", f'20 PRINT "{version}"')
        for version in "v1", "v2":
            self.assertEqual(self.rows("two.zip", "--program", f"{version}/main.bas")[0], version)

    def test_other_blocks_and_even_damage_are_kept(self) -> None:
        others = formats.tap([*formats.program("other"), formats.block(7, b"no header")])
        self.put("s.tap", others + b"\xFF\xFFcut")
        self.run_text('10 SAVE "s" CODE 60000,1')
        self.assertTrue(self.get("s.tap").startswith(others) and self.get("s.tap").endswith(b"\xFF\xFFcut"))
        self.assertEqual(self.run_text('10 LOAD "s" CODE: PRINT "ok"')[-1], "ok")

    def test_load_reads_through_a_link_and_save_does_not_write_through_it(self) -> None:
        library = '20 PRINT "lib"\n'
        self.write("shared/real.bas", library)
        (self.folder / "lib.bas").symlink_to("shared/real.bas")
        (self.folder / "alias.bas").symlink_to("run.bas")
        for text in '10 MERGE "lib"', '10 MERGE ""':
            self.assertEqual(self.run_text(text), ["lib"])
        self.write("run.bas", '10 SAVE "lib.bas"')
        self.assertIn("only plain files", self.inkey("run.bas", "--headless", status=1))
        self.assertEqual(self.read("shared/real.bas"), library)

    def test_a_name_that_ends_in_bas_is_saved_as_text(self) -> None:
        for _ in range(2):
            self.run_text('10 SAVE "x.bas": VERIFY "x.bas"')
        self.assertIn('10 SAVE "x.bas": VERIFY "x.bas"\n', self.read("x.bas"))
        self.write("x.bas", "# notes\n10 CLS\n")
        self.assertIn("kept as x.bas.~1~", self.inkey("run.bas", "--headless"))
        self.assertEqual(self.read("x.bas.~1~"), "# notes\n10 CLS\n")


class Conversions(FilesTest):
    def test_what_is_left_out_gets_a_warning_and_is_never_lost_in_place(self) -> None:
        two = formats.tap(formats.program("one") + formats.program("two"))
        for name, data, options, warning in [
                ("two.tap", two, "--program 2", "2 blocks before the program are left out"),
                ("cut.tap", two[:-3], "--autostart 10", "block 4 is cut short"),
                ("title.bas", b"My game\n10 CLS\n", "", "skipped"),
                ("labels.bas", b"@top: GO TO @top\n", "", "labels become line numbers"),
                ("defined.bas", b"#DEFINE N=3\n10 PRINT #N\n", "", "defined names become their values"),
                ("accent.bas", "10 REM café\n".encode(), "", "become ?")]:
            self.put(name, data)
            self.assertIn(warning, self.inkey("convert", name, "new-" + name, *options.split()))
            self.assertIn("would replace this file", self.inkey("convert", name, name, *options.split(), status=2))
            self.assertEqual(self.get(name), data)

    def test_renumbering_in_place_keeps_the_text(self) -> None:
        text = 'My game\n\n{0} REM café\n# note\n{1} goto {0}\nThe end\n'
        self.write("a.bas", text.format(1, 2))
        self.inkey("convert", "a.bas", "a.bas", "--renumber", "100")
        self.assertEqual(self.read("a.bas"), text.format(100, 110))

    def test_a_tape_that_will_not_start_itself_says_so(self) -> None:
        self.write("a.bas", GAME)
        self.assertIn("a.tap: note: the tape will not start itself", self.inkey("convert", "a.bas", "a.tap"))
        self.assertEqual(self.inkey("convert", "a.tap", "a.tap", "--autostart", "10"), "")
        self.assertIn("11 is past the last line", self.inkey("convert", "a.bas", "a.tap", "--autostart", "11"))


class Tests(FilesTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game.bas", GAME)
        self.put("game.tap", formats.tap(formats.program("tape")))

    def test_two_programs_do_not_take_turns_at_one_golden(self) -> None:
        message = "game.golden is the golden of game.bas too"
        self.assertIn(message, self.inkey("test", "--update", "game.tap", "game.bas", status=1))
        self.assertIn(message, self.inkey("test", "--update", "game.tap", status=1))
        self.inkey("test", "game.bas")

    def test_two_programs_that_agree_share_their_golden(self) -> None:
        for text in GAME, '10 PRINT "edited"\n':
            self.write("game.bas", text)
            self.inkey("convert", "game.bas", "game.tap")
            for command in "test --update", "test --update", "test":
                self.inkey(*command.split(), "game.bas", "game.tap")

    def test_a_shared_golden_is_noticed_whichever_name_sorts_first(self) -> None:
        self.put("other.tap", formats.tap(formats.program("one")))
        self.put("other.pzx", formats.pzx(formats.program("two")))
        self.assertIn("other.golden is the golden of other.tap too",
                      self.inkey("test", "--update", "--jobs", "1", "other.pzx", "other.tap", status=1))
        self.inkey("test", "other.tap")

    def test_lcov_names_a_listing_for_a_tape(self) -> None:
        self.inkey("test", "--update", "game.tap", "--lcov", "out.info")
        self.assertIn("SF:out.info.listings/game.tap.txt\n", self.read("out.info"))
        self.assertEqual(self.read("out.info.listings/game.tap.txt"), '10 PRINT "tape"\n')

    def test_scripts_and_goldens_are_read_as_editors_save_them(self) -> None:
        self.write("a.play", SCRIPT + "snapshot end\n")
        self.inkey("test", "--update", "a.play")
        clean = {name: self.read(name) for name in ("a.play", "a.play.golden")}
        for old, new, encoding in ("\n", "\r", "utf-8"), (" ", "\u00A0", "utf-8"), ("\n", "\r\n", "utf-16"):
            for name, text in clean.items():
                self.put(name, text.replace(old, new).encode(encoding))
            self.inkey("test", "a.play")

    def test_a_new_line_in_a_name_starts_no_line(self) -> None:
        name = "a\nevil.bas"
        self.write(name, GAME)
        output = self.inkey("test", name, "--lcov", "l", "--junit", "j", "--annotate", "t", status=1)
        output += self.inkey("test", "--update", name) + self.inkey(name, "--headless", "--record", "a.play", status=2)
        self.assertNotIn("\nevil", output + self.read("l") + self.read("j") + self.read("t"))


if __name__ == "__main__":
    unittest.main()
