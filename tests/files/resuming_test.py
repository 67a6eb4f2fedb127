"""A snapshot goes on from where it was. The stacks are those that the original ROM has at each moment."""
import struct
import unittest
from dataclasses import dataclass

import formats
from running import FilesTest

RAMTOP, PROGRAM_AT = 59999, 23755
AFTER_STATEMENT, REPORT = 0x1B76, 0x1303
PROGRAM = """#autostart 10
Var a: Num = 7
Var b: Num = 1
Var i: NumFOR = 2, 3, 1, 10, 2
10 FOR i=1 TO 3: GO SUB 100: NEXT i: PRINT a;" ";b: STOP
100 PAUSE 1: LET a=a+1: INPUT b;c: LET a=a+USR 60000: RETURN
"""
ZERO_IN_BC = b"\x01\0\0\xC9"
# Each handler of errors keeps the ERR SP before it, written here as its distance from the usual one.
IN_INPUT = (0x20B5, 24000, 0, 0x213A, 0x214A, -10, 0x107F, 0x0F3B)
IN_USR = (0x1C52, 0xC8BA, 0x1C5D, 0x0052, 0x06CF, 0x003A, 0x10ED, 0xFFFF, 0x3365, 0x2D2B)


@dataclass
class Moment:
    place: tuple[int, int]
    unread: bytes  # What CH ADD points to.
    counter: int
    stack: tuple[int, ...] = ()  # Outermost first, after the statement's own return.
    under_way: bool = True
    in_subroutine: bool = False
    handler: int = 0  # How many words down ERR SP has been moved.
    bc: int = 0
    de: int = 0
    hl: int = 0


class Resuming(FilesTest):
    def memory(self, text: str) -> bytearray:
        self.write("a.bas", text)
        self.inkey("convert", "a.bas", "a.tap")
        header, data = formats.blocks_of(self.get("a.tap"))
        size = 1 + int.from_bytes(header[16:18], "little")
        memory = formats.memory_with(data[1:size], data[size:-1], RAMTOP)
        memory[60000:60004] = ZERO_IN_BC
        memory[22528 + 700] = 0x11
        return memory

    def resume(self, memory: bytearray, moment: Moment, keys: str = "", status: int = 0) -> list[str]:
        slot = RAMTOP - 3
        if moment.in_subroutine or moment.place[0] == 100:
            struct.pack_into("<HB", memory, slot - 1, 10, 3)
            slot -= 3
        words = [REPORT, *[AFTER_STATEMENT] * moment.under_way,
                 *(slot + word if word <= 0 else word for word in moment.stack)]
        top = slot + 2 - 2 * len(words)
        struct.pack_into(f"<{len(words)}H", memory, top, *reversed(words))
        struct.pack_into("<BxH", memory, 23611, 0xC8, slot - 2 * moment.handler)
        struct.pack_into("<HB", memory, 23621, *moment.place)
        struct.pack_into("<H", memory, 23633, 23739)
        struct.pack_into("<H", memory, 23645, memory.index(moment.unread, PROGRAM_AT))
        memory[23695] = 56
        self.put("a.z80", formats.z80(bytes(memory), top, moment.counter, moment.bc, moment.de, moment.hl))
        rows = self.rows("a.z80", "--keys", keys, "--screenshot", "a.scr", status=status)
        self.assertEqual(self.get("a.scr")[6144 + 700], 0x11)
        return rows

    def test_a_run_goes_on_with_its_loops_subroutines_and_memory(self) -> None:
        memory = self.memory(PROGRAM)
        for name, moment, answers, total in [
                ("in PAUSE", Moment((100, 1), b":\xF1", 0x1F3E), 4, 9),
                ("in its interrupt", Moment((100, 1), b":\xF1", 0x0038, (0x1F3E,)), 4, 9),
                ("in a LET", Moment((100, 2), b":\xEE", 0x2734, (0x1C52, 0xC800, 0x1C5D)), 4, 9),
                ("in a LET that has stored", Moment((100, 2), b":\xEE", 0x2530, (0x1C55, 0x1BF1)), 4, 8),
                ("after the LET", Moment((100, 2), b":\xEE", 0x1F54, (0x1B79,), under_way=False), 4, 8),
                ("as the LET is counted", Moment((100, 2), b"\xF1a=a+1", 0x1B33, under_way=False), 4, 9),
                ("at INPUT's first question", Moment((100, 3), b";c", 0x15E6, IN_INPUT, handler=8), 4, 8),
                ("at its second", Moment((100, 3), b":\xF1a=a+\xC0", 0x15E6, IN_INPUT, handler=8), 3, 8),
                ("in a GO SUB", Moment((10, 2), b":\xF3", 0x2D7F, (0x1B52, 0x1C85)), 4, 9),
                ("in one that has stacked", Moment((10, 2), b":\xF3", 0x3380, (0x1F02,), in_subroutine=True), 4, 9),
                ("in a NEXT", Moment((10, 3), b":\xF5", 0x28B2, (0x1B52, 0x1C6F)), 2, 8),
                ("in one that has counted", Moment((10, 3), b":\xF5", 0x1DDA, (0x1DC7,)), 4, 9)]:
            with self.subTest(name):
                rows = self.resume(bytearray(memory), moment, "5\\n" * (answers - 2) + "6\\n7\\n")
                self.assertEqual(rows, [f"{total} 6", "9 STOP statement, 10:5"])

    def test_each_128k_goes_on_inside_a_subroutine_after_its_tape_loader(self) -> None:
        memory = self.memory('#autostart\nVar a: Num = 7\n10 GO SUB 100: PAUSE 1: PRINT a;" ";PEEK 23672: STOP\n'
                             '100 LET a=a+1: RETURN')
        memory[23672] = 100
        struct.pack_into("<H", memory, 23645, memory.index(b":\xFE", PROGRAM_AT))
        struct.pack_into("<HB", memory, 23621, 100, 1)
        struct.pack_into("<B38xH", memory, 23388, 16, 0xEBEC)
        for model, left, handler, after_statement in [("128K", 2, 0x5B1D, 0x1821), ("+2", 2, 0x5B1D, 0x1840),
                                                      ("+3", 4, 0x5B3A, 0x1031), ("+2A", 4, 0x5B3A, 0x104D)]:
            slot = RAMTOP - left - 6
            memory[RAMTOP - 4:RAMTOP + 1] = b"\x3E\xB5\x3E\x16\x09"
            struct.pack_into("<3H2H2BB", memory, slot - 6, 0x1BF1, 0x5B14, after_statement, handler, 10, 2, 0, 0x3E)
            struct.pack_into("<BxH", memory, 23611, 0xDC, slot)
            self.put("a.sna", formats.sna128(bytes(memory), slot - 6, 0x2D7F, 16))
            with self.subTest(model):
                self.assertEqual(self.rows("a.sna"), ["7 101", "9 STOP statement, 10:4"])

    def test_a_program_that_has_moved_err_sp_goes_on(self) -> None:
        rows = self.resume(self.memory('10 PAUSE 1: PRINT "on": PAUSE 0'),
                           Moment((10, 1), b":\xF5", 0x1F3E, handler=40))
        self.assertEqual(rows, ["on"])

    def test_an_if_that_has_not_jumped_yet_is_tested_again(self) -> None:
        memory = self.memory('10 IF 0 THEN PRINT "no"\n20 PRINT "yes"')
        self.assertEqual(self.resume(memory, Moment((10, 1), b'\xF5"no', 0x1CFA, under_way=False))[0], "yes")

    def test_read_goes_on_at_its_variable(self) -> None:
        memory = self.memory("#autostart\nVar a: Num = 1\n10 READ a,b: PRINT a;b: DATA PI,2,3")
        struct.pack_into("<H", memory, 23639, memory.index(b",2", PROGRAM_AT))
        struct.pack_into("<H", memory, 23647, memory.index(b":\xF5", PROGRAM_AT))
        moment = Moment((10, 1), b",3", 0x2734, (0x1E10, 0xC800, 0x1C5D))
        self.assertEqual(self.resume(memory, moment)[0], "12")

    def test_print_goes_on_at_its_item_or_its_character(self) -> None:
        memory = self.memory('10 PRINT "one";"four";2+3: PRINT "end"')
        in_sum = Moment((10, 1), b":\xF5", 0x2734, (0x1FDB, 0x1FED, 0x202F))
        self.assertEqual(self.resume(bytearray(memory), in_sum)[:2], ["5", "end"])
        in_word = Moment((10, 1), b";2", 0x203C, (0x1FDB, 0x1FED), bc=2, de=memory.index(b"ur", PROGRAM_AT))
        self.assertEqual(self.resume(memory, in_word)[:2], ["ur5", "end"])

    def test_machine_code_goes_on_and_gives_its_value_to_the_statement(self) -> None:
        memory = self.memory(PROGRAM)
        struct.pack_into("<BBH", memory, memory[23651] + 256 * memory[23652], 0, 0, 7)
        moment = Moment((100, 4), b":\xFE", 60003, IN_USR, bc=30)
        self.assertEqual(self.resume(memory, moment, "6\\n7\\n")[0], "38 6")

    def test_code_that_is_in_the_calculator_needs_the_original_rom(self) -> None:
        moment = Moment((100, 4), b":\xFE", 0x3380, (*IN_USR, 0x3365))
        self.assertIn("give the original with --rom", " ".join(self.resume(self.memory(PROGRAM), moment, status=1)))

    def test_one_in_the_editor_of_a_128k_is_run(self) -> None:
        memory = self.memory('10 PRINT "run"')
        struct.pack_into("<BxH", memory, 23611, 0xDC, RAMTOP - 3)
        struct.pack_into("<HB", memory, 23621, 10, 1)
        struct.pack_into("<B38xH", memory, 23388, 7, 0xEBEC)
        self.put("a.sna", formats.sna128(bytes(memory), 0x5BF9, 0x3683, 7))
        self.assertEqual(self.rows("a.sna"), ["run", "0 OK, 10:1"])

    def test_one_at_the_prompt_is_run_and_keeps_its_code(self) -> None:
        memory = self.memory('Var a: Num = 7\n10 PRINT PEEK 60000;" ";PEEK 23730: PRINT a')
        struct.pack_into("<HB", memory, 23621, 10, 2)
        self.put("a.sna", formats.sna(bytes(memory), RAMTOP - 11, 0x15E6))
        self.assertEqual(self.rows("a.sna", status=1)[:2], ["1 95", "2 Variable not found, 10:2"])
        self.assertIn("CLEAR 59999", self.inkey("convert", "a.sna", "b.tap"))
        self.assertIn('and 6 bytes of variables', self.inkey("list", "b.tap"))


if __name__ == "__main__":
    unittest.main()
