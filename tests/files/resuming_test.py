"""A snapshot goes on from where it was. The stacks are those that the original ROM has at each moment."""
import struct
import unittest

import formats
from running import FilesTest

RAMTOP = 59999
AFTER_STATEMENT, REPORT = 0x1B76, 0x1303
PROGRAM = """#autostart 10
Var a: Num = 7
Var i: NumFOR = 2, 3, 1, 10, 2
10 FOR i=1 TO 3: GO SUB 100: NEXT i: PRINT a;" ";PEEK 60000: STOP
100 PAUSE 1: LET a=a+1: INPUT b: RANDOMIZE USR 60000: RETURN
"""


class Resuming(FilesTest):
    def memory(self, text: str) -> bytearray:
        self.write("a.bas", text)
        self.inkey("convert", "a.bas", "a.tap")
        header, data = formats.blocks_of(self.get("a.tap"))
        size = 1 + int.from_bytes(header[16:18], "little")
        memory = formats.memory_with(data[1:size], data[size:-1], RAMTOP)
        memory[60000] = 201
        memory[22528 + 700] = 0x11
        return memory

    def resume(self, place: tuple[int, int], stack: list[int], counter: int, handler: int = 0) -> list[str]:
        """`stack` is what lies below the usual ERR SP, and `handler` how many words down ERR SP has been moved."""
        memory = self.memory(PROGRAM)
        slot = RAMTOP - 3
        if place[0] == 100:
            struct.pack_into("<HB", memory, slot - 1, 10, 3)
            slot -= 3
        words = [REPORT, *(slot + word if word <= 0 else word for word in stack)]
        struct.pack_into(f"<{len(words)}H", memory, slot - 2 * len(stack), *reversed(words))
        struct.pack_into("<BxH", memory, 23611, 0xC8, slot - 2 * handler)
        struct.pack_into("<HB", memory, 23621, *place)
        self.put("a.z80", formats.z80(bytes(memory), slot - 2 * len(stack), counter))
        rows = self.rows("a.z80", "--keys", "1\\n1\\n", "--screenshot", "a.scr")
        self.assertEqual(self.get("a.scr")[6144 + 700], 0x11)
        return rows

    def test_a_run_goes_on_with_its_loops_subroutines_and_memory(self) -> None:
        in_input = [AFTER_STATEMENT, 0x20B5, 24000, 0, 0x213A, 0x214A, -10, 0x107F]
        for moment, place, stack, counter, handler, total in [
                ("in PAUSE", (100, 1), [AFTER_STATEMENT], 0x1F3E, 0, 9),
                ("in a LET", (100, 2), [AFTER_STATEMENT, 0x1C59], 0x24FB, 0, 9),
                ("after the LET", (100, 2), [0x1B79], 0x1F54, 0, 8),
                ("in INPUT", (100, 3), in_input, 0x15E6, 8, 8),
                ("in a NEXT that has counted", (10, 3), [AFTER_STATEMENT, 0x1DC7], 0x1DDA, 0, 9)]:
            with self.subTest(moment):
                self.assertEqual(self.resume(place, stack, counter, handler), [f"{total} 201", "9 STOP statement, 10:5"])

    def test_machine_code_goes_on(self) -> None:
        self.assertEqual(self.resume((100, 4), [AFTER_STATEMENT, 0x1B52, 0x1C10, 0x1C85, 9, 58, 0x10ED, 0xFFFF, 0x3365,
                                                0x2D2B], 60000)[0], "8 201")

    def test_one_at_the_prompt_is_run_and_keeps_its_code(self) -> None:
        memory = self.memory('Var a: Num = 7\n10 PRINT PEEK 60000;" ";PEEK 23730: PRINT a')
        struct.pack_into("<HB", memory, 23621, 10, 2)
        self.put("a.sna", formats.sna(bytes(memory), RAMTOP - 11, 0x15E6))
        self.assertEqual(self.rows("a.sna", status=1)[:2], ["201 95", "2 Variable not found, 10:2"])
        self.assertIn("CLEAR 59999", self.inkey("convert", "a.sna", "b.tap"))
        self.assertIn('and 6 bytes of variables', self.inkey("list", "b.tap"))


if __name__ == "__main__":
    unittest.main()
