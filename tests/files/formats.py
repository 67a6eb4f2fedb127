"""Writers of the formats that inkey reads, made from their specifications and sharing nothing with inkey."""
import functools
import io
import itertools
import operator
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator

PAGE = 16384


def block(flag: int, data: bytes) -> bytes:
    body = bytes([flag]) + data
    return body + bytes([functools.reduce(operator.xor, body)])


def saved(kind: int, name: str, data: bytes, start: int = 0x8000) -> list[bytes]:
    header = struct.pack("<B10sHHH", kind, name.ljust(10).encode(), len(data), start, len(data))
    return [block(0, header), block(255, data)]


def line(number: int, text: bytes) -> bytes:
    return struct.pack(">H", number) + struct.pack("<H", len(text) + 1) + text + b"\r"


def prints(word: str) -> bytes:
    return line(10, b'\xF5"' + word.encode() + b'"')


def program(name: str) -> list[bytes]:
    """One that prints its own name."""
    return saved(0, name, prints(name))


def tap(blocks: list[bytes]) -> bytes:
    return b"".join(struct.pack("<H", len(each)) + each for each in blocks)


def blocks_of(tape: bytes) -> Iterator[bytes]:
    while tape:
        size = int.from_bytes(tape[:2], "little")
        yield tape[2:2 + size]
        tape = tape[2 + size:]


def pulses(blocks: list[bytes]) -> Iterator[int]:
    for each in blocks:
        yield from [2168] * 400 + [667, 735]
        for byte in each:
            for bit in f"{byte:08b}":
                yield from [1710 if bit == "1" else 855] * 2
        yield 20000


def samples(blocks: list[bytes], time: int) -> list[int]:
    return [index % 2 for index, pulse in enumerate(pulses(blocks)) for _ in range(round(pulse / time))]


def csw(blocks: list[bytes], packed: bytes | None = None) -> bytes:
    runs = bytes(round(pulse / 100) for pulse in pulses(blocks))
    header = struct.pack("<BBIIBBB16s", 2, 0, 35000, len(runs), 2, 0, 0, b"")
    return b"Compressed Square Wave\x1a" + header + (packed or zlib.compress(runs))


def wav(blocks: list[bytes]) -> bytes:
    data = bytes(200 if sample else 50 for sample in samples(blocks, 100))
    return struct.pack("<4sI8sIHHIIHH4sI", b"RIFF", 36 + len(data), b"WAVEfmt ", 16, 1, 1, 35000, 35000, 1, 8, b"data",
                       len(data)) + data


def chunk(tag: bytes, data: bytes) -> bytes:
    return tag + struct.pack("<I", len(data)) + data


def pzx(blocks: list[bytes]) -> bytes:
    pilot = chunk(b"PULS", struct.pack("<4H", 0x8000 | 401, 2168, 667, 735))
    data = [struct.pack("<IHBB4H", 1 << 31 | 8 * len(each), 945, 2, 2, 855, 855, 1710, 1710) + each for each in blocks]
    return chunk(b"PZXT", b"\1\0") + b"".join(pilot + chunk(b"DATA", each) + chunk(b"PAUS", struct.pack("<I", 99999))
                                              for each in data)


def plus3dos(data: bytes, kind: int = 0, start: int = 0x8000) -> bytes:
    header = struct.pack("<9sBBIBHHH", b"PLUS3DOS\x1a", 1, 0, 128 + len(data), kind, len(data), start, len(data))
    return header.ljust(127, b"\0") + bytes([sum(header) % 256]) + data


def zipped(files: dict[str, bytes]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def sna(memory: bytes, stack: int, counter: int) -> bytes:
    """`memory` is all 64K."""
    pushed = memory[:stack - 2] + struct.pack("<H", counter) + memory[stack:]
    return struct.pack("<B14xH2xBx2xHBB", 63, 23610, 4, stack - 2, 1, 7) + pushed[PAGE:]


def sna128(memory: bytes, stack: int, counter: int, bank: int) -> bytes:
    """`memory` has bank 0 at its top, but `bank` is what was sent to the paging port. All the others are empty."""
    header = sna(memory, stack + 2, 0)[:27]
    if bank % 8 == 0:
        return header + memory[PAGE:] + struct.pack("<HBx", counter, bank) + bytes(5 * PAGE)
    return (header + memory[PAGE:3 * PAGE] + bytes(PAGE) + struct.pack("<HBx", counter, bank) + memory[3 * PAGE:]
            + bytes(4 * PAGE))


def runs_packed(data: bytes) -> bytes:
    def pack(byte: int, count: int) -> bytes:
        whole, rest = divmod(count, 255)
        if count < 5 and byte != 0xED:
            return bytes([byte]) * count
        return b"".join(bytes([0xED, 0xED, each, byte]) for each in [255] * whole + [rest] * (rest > 0))
    return b"".join(pack(byte, len(list(group))) for byte, group in itertools.groupby(data))


def z80_header(stack: int, counter: int, flags: int) -> bytes:
    return struct.pack("<6xHHBxB10xH2xBBB", counter, stack, 63, flags, 23610, 1, 1, 1)


def z80_version1(memory: bytes, stack: int, counter: int) -> bytes:
    return z80_header(stack, counter, 0x2E) + runs_packed(memory[PAGE:]) + b"\0\xED\xED\0"


def z80(memory: bytes, stack: int, counter: int, bc: int = 0, de: int = 0, hl: int = 0) -> bytes:
    pages = {page: runs_packed(memory[at:at + PAGE]) for page, at in ((8, PAGE), (4, 2 * PAGE), (5, 3 * PAGE))}
    header = bytearray(z80_header(stack, 0, 0x0E))
    struct.pack_into("<HH", header, 2, bc, hl)
    struct.pack_into("<H", header, 13, de)
    return bytes(header) + struct.pack("<HH21x", 23, counter) + b"".join(
        struct.pack("<HB", len(data), page) + data for page, data in pages.items())


def szx(memory: bytes, stack: int, counter: int) -> bytes:
    registers = struct.pack("<18xHHHBxBBB8x", 23610, stack, counter, 63, 1, 1, 1)
    return b"ZXST\1\4\1\0" + chunk(b"Z80R", registers) + chunk(b"SPCR", b"\7\0\0\7" + bytes(4)) + b"".join(
        chunk(b"RAMP", bytes([1, 0, bank]) + zlib.compress(memory[at:at + PAGE]))
        for bank, at in ((5, PAGE), (2, 2 * PAGE), (0, 3 * PAGE)))


def png(width: int, height: int, colour_at: Callable[[int, int], bytes]) -> bytes:
    def part(tag: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))
    rows = b"".join(b"\0" + b"".join(colour_at(x, y) for x in range(width)) for y in range(height))
    return (b"\x89PNG\r\n\x1a\n" + part(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + part(b"IDAT", zlib.compress(rows)) + part(b"IEND", b""))


def memory_with(lines: bytes, variables: bytes = b"", ramtop: int = 65367) -> bytearray:
    """A 48K Spectrum that waits at its prompt. Its stack pointer is `ramtop - 11`."""
    memory = bytearray(65536)
    end = 23755 + len(lines) + len(variables) + 1
    memory[22528:23296] = b"\x38" * 768
    memory[23568:23582] = struct.pack("<7H", 1, 6, 11, 1, 1, 6, 16)
    memory[23734:end + 2] = (struct.pack("<" + "HHc" * 4, 0x9F4, 0x10A8, b"K", 0x9F4, 0x15C4, b"S", 0xF81, 0x15C4, b"R",
                                         0x9F4, 0x15C4, b"P") + b"\x80" + lines + variables + b"\x80\r\x80")
    words = {23561: 0x0523, 23606: 15360, 23613: ramtop - 7, 23627: 23755 + len(lines), 23631: 23734, 23633: 23734,
             23635: 23755, 23639: 23754, 23641: end, 23649: end + 2, 23651: end + 2, 23653: end + 2, 23656: 23698,
             23675: 65368, 23682: 0x1721, 23684: 16384, 23686: 0x50E0, 23688: 0x1821, 23690: 0x1721, 23730: ramtop,
             23732: 65535, ramtop - 1: 0x3E00, ramtop - 3: 0x12B4, ramtop - 5: ramtop - 3, ramtop - 7: 0x107F}
    for address, word in words.items():
        struct.pack_into("<H", memory, address, word)
    for address, byte in {23552: 255, 23556: 255, 23610: 255, 23611: 0x08, 23620: 255, 23624: 56, 23659: 2,
                          23692: 1, 23693: 56}.items():
        memory[address] = byte
    return memory
