"""Archives, +3DOS files, snapshots and the rarer tapes."""
import gzip
import io
import struct
import unittest
import zlib
from collections.abc import Callable

import formats
from formats import program, tap, zipped
from running import FilesTest

HELLO = program("hello")
TZX = b"ZXTape!\x1a\1\x14"
PILOT_TONE = struct.pack("<BHH", 0x12, 2168, 3223)
SNAPSHOTS: dict[str, Callable[[bytes, int, int], bytes]] = {
    "a.sna": formats.sna, "a.z80": formats.z80, "old.z80": formats.z80_version1, "a.szx": formats.szx}


def at_prompt(write: Callable[[bytes, int, int], bytes], lines: bytes = formats.prints("hello")) -> bytes:
    return write(bytes(formats.memory_with(lines)), 65356, 0x15E6)


def gzipped_as(name: str, data: bytes) -> bytes:
    packed = io.BytesIO()
    with gzip.GzipFile(name, "wb", fileobj=packed) as file:
        file.write(data)
    return packed.getvalue()


def with_extra_field(packed: bytes) -> bytes:
    """In a gzip header, that comes before the name."""
    return packed[:3] + bytes([packed[3] | 4]) + packed[4:10] + b"\4\0XY\0\0" + packed[10:]


def pure(data: bytes, pause: int, used_bits: int = 8) -> bytes:
    return b"\x14" + struct.pack("<HHBH", 855, 1710, used_bits, pause) + len(data).to_bytes(3, "little") + data


def standard(data: bytes, pause: int) -> bytes:
    return b"\x10" + struct.pack("<HH", pause, len(data)) + data


def after_three_bits(data: bytes) -> bytes:
    return (int.from_bytes(data, "big") << 3).to_bytes(len(data) + 1, "big")[1:]


def generalised(data: bytes, pulses: tuple[int, int] = (855, 1710)) -> bytes:
    body = (struct.pack("<HIBBIBB", 1000, 1, 1, 1, 8 * len(data), 2, 2) + struct.pack("<BHBH", 0, 2168, 0, 3000)
            + b"".join(struct.pack("<BHH", 0, pulse, pulse) for pulse in pulses) + data)
    return formats.chunk(b"\x19", body)


def recording(blocks: list[bytes]) -> bytes:
    bits = "".join(map(str, formats.samples(blocks, 79)))
    data = int(bits[:len(bits) // 8 * 8], 2).to_bytes(len(bits) // 8, "big")
    return b"\x15" + struct.pack("<HHB", 79, 0, 8) + len(data).to_bytes(3, "little") + data


class Forms(FilesTest):
    def test_every_form_runs(self) -> None:
        forms = {name: at_prompt(write) for name, write in SNAPSHOTS.items()} | {
            "disk.bas": formats.plus3dos(formats.prints("hello")) + b"\x1a" * 20,
            "padded.z80": at_prompt(formats.z80) + b"\x1a" * 20,
            "flags-255.z80": formats.z80_header(65356, 0x15E6, 255) + at_prompt(lambda memory, *_: memory[16384:]),
            "like-gzip.z80": b"\x1F\x8B\x08\0" + at_prompt(formats.z80)[4:],
            "like-gzip.sna": b"\x1F\x8B" + at_prompt(formats.sna)[2:],
            "a.tap.gz": gzip.compress(tap(HELLO)),
            "renamed.gz": gzipped_as("a.sna", at_prompt(formats.sna)),
            "extra.gz": with_extra_field(gzipped_as("a.sna", at_prompt(formats.sna))),
            "a.z80.gz": gzip.compress(at_prompt(formats.z80)),
            "a.zip": zipped({"read me.txt": b"10 PRINT 1\n", "d/A.TAP": tap(HELLO), "__MACOSX/d/._A.TAP": b"x"}),
            "text.zip": zipped({"a.bas": b'10 PRINT "hello"', "notes": b"notes"}),
            "nested.zip": zipped({"a.zip": zipped({"a.szx": at_prompt(formats.szx)})}),
            "a.pzx": formats.pzx(HELLO), "a.csw": formats.csw(HELLO), "a.wav": formats.wav(HELLO),
            "a.ltp": b"".join(struct.pack("<H", len(each) - 2) + each for each in HELLO),
            "unknown.tzx": TZX + formats.chunk(b"\x4B", b"new") + pure(HELLO[0], 1) + pure(HELLO[1], 1),
            "split.tzx": TZX + pure(HELLO[0], 0) + PILOT_TONE + pure(HELLO[1][:5], 0) + pure(HELLO[1][5:], 0),
            "generalised.tzx": TZX + generalised(HELLO[0]) + generalised(HELLO[1]),
            "long-first.tzx": TZX + b"".join(generalised(bytes(255 - b for b in each), (1710, 855)) for each in HELLO),
            "spare-bits.tzx": TZX + pure(HELLO[0] + b"\xFF", 1, 1) + pure(HELLO[1] + b"\xFF", 1, 7),
            "mid-byte.tzx": TZX + standard(HELLO[0], 1) + pure(b"\xFF", 0, 3) + pure(after_three_bits(HELLO[1]), 1, 5),
            "no-pause.tzx": TZX + standard(HELLO[0], 0) + standard(HELLO[1][:5], 0) + pure(HELLO[1][5:], 0),
            "stray.tap": tap([each + b"x" for each in HELLO]),
            "recording.tzx": TZX + recording(HELLO)}
        for name, data in forms.items():
            with self.subTest(name):
                self.put(name, data)
                self.assertEqual(self.rows(name), ["hello", "0 OK, 10:1"])

    def test_every_command_takes_them(self) -> None:
        self.put("a.zip", zipped({"a.z80": at_prompt(formats.z80)}))
        self.assertIn("a.zip(a.z80): 1 line", self.inkey("check", "a.zip"))
        self.assertIn('10 PRINT "hello"', self.inkey("convert", "a.zip", "-"))
        self.assertIn("wrote a.golden", self.inkey("test", "--update", "a.zip"))
        self.assertIn("1 passed", self.inkey("test", "."))
        self.assertIn("hello", self.inkey("debug", "a.zip", piped="continue\n"))

    def test_a_protected_program_goes_to_a_tape_as_it_is(self) -> None:
        lines = b'\0\0\xFF\xFF\xF5"hello"\r'
        self.put("a.z80", at_prompt(formats.z80, lines))
        self.inkey("convert", "a.z80", "a.tap")
        self.assertEqual(list(formats.blocks_of(self.get("a.tap")))[1][1:-1], lines)
        self.assertIn("not all whole lines", self.inkey("convert", "a.z80", "a.bas"))

    def test_a_bad_file_names_its_fault(self) -> None:
        disk, z80 = formats.plus3dos(formats.prints("hello")), at_prompt(formats.z80)
        archive = zipped({"a.tap": tap(HELLO)})
        faults = [(name, at_prompt(write)[:end], "cut short") for name, write in SNAPSHOTS.items() for end in (20, -9)]
        for name, data, fault in faults + [
                ("a.z80", z80[:-2] + b"\1\1", "does not unpack to 16384 bytes"),
                ("a.z80", z80[:55], "16K of its memory is missing"),
                ("a.z80", b"  ld a,1\n", "this is text"), ("a.sna", at_prompt(formats.sna, b""), "no BASIC program"),
                ("a.sna", formats.sna(bytes(range(256)) * 256, 65000, 32768), "no BASIC program"),
                ("a.bas", disk[:100], "header is cut short"), ("a.bas", disk[:-1], "file is cut short"),
                ("a.bas", disk[:20] + b"x" + disk[21:], "checksum is wrong"),
                ("a.zip", archive[:-30], "cut short"), ("a.zip", archive[:40] + b"x" + archive[41:], "corrupt"),
                ("a.zip", zipped({"a": b"a", "b": b"b"}), "holds no BASIC program"),
                ("a.gz", gzip.compress(tap(HELLO))[:-9], "cut short"), ("a.pzx", formats.pzx(HELLO)[:50], "cut short"),
                ("a.tzx", TZX + generalised(HELLO[0]).replace(b"\x98", b"\xF8", 1), "block 1 is corrupt")]:
            with self.subTest(name=name, fault=fault):
                self.put(name, data)
                self.assertRegex(self.inkey("run", "--headless", name, status=2), f"^{name}.*{fault}")

    def test_the_limits(self) -> None:
        bomb = bytes(16 << 20) + b"x"
        packed, deep = gzip.compress(bomb, 1), tap(HELLO)
        for _ in range(4):
            deep = gzip.compress(deep)
        for name, data, limit in [("a.gz", packed, "16 MiB"), ("a.zip", zipped({"a.tap": bomb}), "16 MiB"),
                                  ("a.csw", formats.csw([], zlib.compress(bomb, 1)), "16 MiB"),
                                  ("deep.gz", deep, "3 deep"),
                                  ("many.zip", zipped({str(n): b"" for n in range(1001)}), "1000")]:
            self.put(name, data)
            self.assertIn(limit, self.inkey("check", name, status=2))


class SeveralPrograms(FilesTest):
    def setUp(self) -> None:
        super().setUp()
        first = program("one") + formats.saved(3, "udg", b"abc", 65368) + program("two")
        self.put("games.zip", zipped({"a.tap": tap(first), "b.tap": tap(program("three"))}))

    def test_program_chooses(self) -> None:
        self.assertIn('1 "one" in a.tap, 2 "two" in a.tap, 3 "three" in b.tap', self.inkey("games.zip", status=2))
        for wanted, printed in ("2", "two"), ("THREE", "three"), ("b.tap", "three"), ("a", "one"):
            self.assertEqual(self.rows("games.zip", "--program", wanted)[0], printed)

    def test_list(self) -> None:
        listed = self.inkey("list", "games.zip")
        self.assertIn('games.zip(a.tap): a tape of 6 blocks\n    1  Program: "one"\n    2    11 bytes\n'
                      '    3  Bytes: "udg" CODE 65368,3\n', listed)
        self.assertIn('# Program 3 "three": 1 line\n10 PRINT "three"\n', listed)
        self.assertNotIn('PRINT "one"', self.inkey("list", "games.zip", "--program", "2"))

    def test_every_program_is_checked(self) -> None:
        self.put("a.tap", tap(program("one") + formats.saved(0, "two", formats.line(10, b"\xF5("))))
        self.assertIn('a.tap: program 2 "two"', self.inkey("check", "a.tap", status=1))
        self.inkey("check", "a.tap", "--program", "1")

    def test_load_finds_the_other_files_of_an_archive(self) -> None:
        self.put("a.zip", zipped({"a.bas": b'10 LOAD "udg" CODE 60000: PRINT PEEK 60000', "udg.bin": b"A"}))
        self.assertEqual(self.rows("a.zip")[0], "65")


if __name__ == "__main__":
    unittest.main()
