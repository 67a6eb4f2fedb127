"""Pictures, the files beside a game, and its release on one tape."""
import random
import unittest

import formats
from running import FilesTest

BLACK, RED, BLUE, WHITE = b"\0\0\0", b"\xCD\0\0", b"\0\0\xCD", b"\xFF\xFF\xFF"
PICTURE = random.Random(1).randbytes(6144) + bytes(range(128)) * 6


class Pictures(FilesTest):
    def test_a_screen_goes_to_a_png_and_back(self) -> None:
        self.put("a.scr", PICTURE)
        for source, target in ("a.scr", "a.png"), ("a.png", "b.scr"), ("b.scr", "b.png"):
            self.assertEqual(self.inkey("convert", source, target), "")
        self.assertEqual(self.get("a.png"), self.get("b.png"))

    def test_a_screenshot_is_read_without_its_border(self) -> None:
        self.write("a.bas", "10 BORDER 1: PLOT INK 2;0,175")
        self.rows("a.bas", "--screenshot", "a.png")
        self.inkey("convert", "a.png", "a.scr")
        self.assertEqual((self.get("a.scr")[0], self.get("a.scr")[6144]), (0x80, 0x3A))

    def test_a_screenshot_has_the_scale_that_is_asked_for(self) -> None:
        self.write("a.bas", "10 CLS")
        for options, width in ((), 640), (("--scale", "1"), 320), (("--scale", "3"), 960):
            self.rows("a.bas", "--screenshot", "a.png", *options)
            self.assertEqual(int.from_bytes(self.get("a.png")[16:20], "big"), width)

    def test_a_cell_of_three_colours_gets_its_best_pair(self) -> None:
        def colour(x: int, y: int) -> bytes:
            return BLACK if (y // 8, x // 8) != (2, 5) else WHITE if x % 8 + y % 8 == 0 else RED if x % 8 < 3 else BLUE
        self.put("a.png", formats.png(256, 192, colour))
        self.assertIn("in 1 cell, at row,column 2,5\n", self.inkey("convert", "a.png", "a.scr"))
        self.assertEqual((self.get("a.scr")[256 + 69], self.get("a.scr")[6144 + 69]), (0xE0, 0o12))

    def test_a_bad_picture_names_its_fault(self) -> None:
        small = formats.png(8, 8, lambda x, y: RED)
        for name, data, fault in [("a.png", small, "8 by 8 pixels"), ("a.png", small[:-20], "cut short"),
                                  ("a.png", formats.png(5000, 1, lambda x, y: RED), "the limit is 4096"),
                                  ("a.png", b"text", "not a PNG"), ("a.scr", PICTURE[1:], "this has 6911")]:
            self.put(name, data)
            self.assertIn(fault, self.inkey("convert", name, "b.scr", status=2))


class Releases(FilesTest):
    def setUp(self) -> None:
        super().setUp()
        self.put("game/title.scr", PICTURE)
        self.put("game/music.bin", b"\x13\0\0music")

    def release(self, text: str, *options: str, status: int = 0) -> str:
        self.write("game/main.bas", text)
        return self.inkey("convert", "game/main.bas", "out.tap", *options, status=status)

    def test_the_loader_makes_room_and_leaves_the_picture_alone(self) -> None:
        self.assertEqual(self.release("10 PAUSE 0: PRINT AT 0,0;CHR$ 6;PEEK 60003;\" \";PEEK 23730+256*PEEK 23731: CLS",
                                      "--screen", "game/title.scr", "--code", "game/music.bin@60000"), "")
        self.rows("out.tap", "--screenshot", "loaded.scr")
        self.assertEqual(self.get("loaded.scr"), PICTURE)
        self.release('10 PRINT PEEK 60003;" ";PEEK 50003;" ";PEEK 23730+256*PEEK 23731',
                     "--code", "game/music.bin@60000", "--code", "game/music.bin@0xC350")
        self.assertEqual(self.inkey("--headless", "out.tap").splitlines()[0].strip(), "109 109 49999")

    def test_code_in_a_remark_does_not_move(self) -> None:
        for text, printed in [("1 REM A\n2 PRINT PEEK 23760", "65"), ("1 REM A\n9999 PRINT PEEK 23760", "65"),
                              ('5 GO TO 50\n10 PRINT "x"\n20 REM \\{1}\\{42}\\{0}\\{201}\n50 PRINT USR 23783', "42")]:
            self.release(text, "--code", "game/music.bin@60000")
            self.assertEqual(self.rows("out.tap")[:-1], [printed])

    def test_code_on_a_tape_needs_no_address(self) -> None:
        self.run_text('10 POKE 50000,7: SAVE "x" CODE 50000,1')
        self.release("10 PRINT PEEK 50000", "--code", "x.tap")
        self.assertEqual(self.rows("out.tap")[0], "7")
        self.assertIn("music.bin@ADDRESS", self.release("10 CLS", "--code", "game/music.bin", status=2))

    def test_a_tape_gets_the_warnings_that_bear_on_a_spectrum(self) -> None:
        said = self.release('10 PRINT "t="+STR$ .5: GO TO 25\n20 PRINT x\n30 STOP', "--autostart", "10")
        self.assertRegex(said, r"^game/main.bas:1:\d+: warning: .*STR\$")
        self.assertEqual(said.count("warning"), 1)

    def test_what_a_game_loads_from_beside_it_goes_on_its_tape(self) -> None:
        self.write("game/lib.bas", '100 LET m=60000: LOAD "music" CODE m+k: RETURN')
        self.write("game/first.bas", '10 DIM a(1): DIM b(1): LET b(1)=5: SAVE "s" DATA a(): SAVE "s" DATA b()')
        self.rows("game/first.bas", "--tapes", "game")
        game = ('10 LET n$="lib": MERGE n$: LET k=0: GO SUB 100: LOAD "s" DATA a(): LOAD "s" DATA b()\n'
                '20 CLS: PRINT PEEK 60003;b(1): STOP')
        for _ in range(2):
            said = self.release(game, "--autostart", "10")
            self.assertEqual((said.count("goes in too"), said.count("\n")), (3, 3), said)
            self.assertEqual(self.rows("out.tap")[0], "1095")
        self.write("game/lib.bas", "100 nonsense (")
        self.assertIn("line 10 loads game/lib.bas:1", self.release(game, status=2))

    def test_a_game_loads_the_files_beside_it_and_then_the_same_from_its_tape(self) -> None:
        game = '10 LOAD "music" CODE 60000: LOAD "title" SCREEN$: LET a=PEEK 22529: CLS: PRINT a;PEEK 60003'
        self.release(game, "--screen", "game/title.scr", "--code", "game/music.bin@60000")
        self.assertEqual(self.rows("out.tap")[0], "1109")
        (self.folder / "out.tap").unlink()
        self.assertEqual(self.rows("game/main.bas")[0], "1109")

    def test_a_load_with_no_name_finds_its_block_but_need_not_be_reached(self) -> None:
        loads = 'LOAD "" SCREEN$: LOAD "" CODE: LOAD "" CODE 50000'
        shows = "LET a=PEEK 22529: CLS: PRINT a;PEEK 60003;PEEK 50003"
        for game in f"10 POKE 60003,0: POKE 50003,0: CLS: {loads}: {shows}", f"10 {shows}: STOP\n20 {loads}":
            self.release(game, "--screen", "game/title.scr", "--code", "game/music.bin@60000",
                         "--code", "game/music.bin@50000")
            self.assertEqual(self.rows("out.tap")[0], "1109109")

    def test_a_block_that_the_tape_will_not_hold_gets_a_warning(self) -> None:
        game = '10 LOAD "map" SCREEN$: LOAD "music" CODE: LOAD "" CODE: LOAD "best" CODE: SAVE "best" CODE 0,1'
        self.assertRegex(self.release(game, "--code", "game/music.bin@60000"), r'^.*warning: .*"map".*\n$')
        self.assertIn("give LOAD an address", self.release(game, "--screen", "game/title.scr", status=2))
        self.assertIn("line 10 works out the name", self.release("10 INPUT n$: MERGE n$"))
        self.assertEqual(self.release(game.replace("map", "title"), "--screen", "game/title.scr",
                                      "--code", "game/music.bin@60000"), "")
        self.assertNotIn("not on the tape", self.inkey("convert", "out.tap", "b.tap", "--program", "2",
                                                       "--autostart", "10"))

    def test_load_looks_beside_the_program(self) -> None:
        self.put("game/red.png", formats.png(256, 192, lambda x, y: RED))
        self.write("game/part2.bas", "#autostart\n20 CLS: PRINT PEEK 23728")
        for text, printed in [('10 LOAD "red" SCREEN$: POKE 23728,INT (PEEK 23000/8): LOAD ""', "2"),
                              ('10 MERGE "part2"', "0")]:
            self.write("game/main.bas", text)
            self.assertEqual(self.rows("game/main.bas")[0], printed)
        self.write("game/main.bas", '10 LOAD "music" CODE')
        self.assertIn("give LOAD an address", self.inkey("--headless", "game/main.bas", status=1))

    def test_what_does_not_fit_is_an_error_with_the_sizes(self) -> None:
        for text, places, fault in [("10 CLS", [60000, 60007], "(8 bytes, 60007 to 60014) overlaps game/music.bin"),
                                    ("10 REM " + "x" * 2000, [25000], "overlaps the program, which takes 2066 bytes"),
                                    ("10 REM " + "x" * 42000, [65400], "a 48K Spectrum has room for 41500"),
                                    ("10 CLS", [65530], "2 bytes past the end"), ("10 CLS", [100], "in the ROM"),
                                    ("10 CLS", [23600], "overlaps the system variables")]:
            options = [word for place in places for word in ("--code", f"game/music.bin@{place}")]
            self.assertIn(fault, self.release(text, *options, status=2))
        too_long = "10 REM " + "x" * 42000
        self.assertIn("takes 42006 bytes, and a 48K", self.release(too_long, "--autostart", "10", status=2))
        self.assertNotIn("out.tap", self.names())
        self.assertIn("warning: the program takes 42006 bytes", self.release(too_long))


if __name__ == "__main__":
    unittest.main()
