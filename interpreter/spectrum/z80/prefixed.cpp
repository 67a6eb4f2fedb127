// The instructions that follow the prefixes CB and ED.
#include "interpreter/spectrum/z80/cpu.hpp"

namespace inkey::spectrum::z80 {
namespace {

bool isBitTest(Byte opcode) { return opcode >> 6 == 1; }

/// The block instructions copy bits 3 and 1 of a value into the undocumented flags.
int leakedFrom(int value) { return (value & kBit3) | (value << 4 & kBit5); }

}  // namespace

// A shift, RES or SET.
Byte Cpu::changeBits(Byte opcode, Byte value) {
    const int y = opcode >> 3 & 7;
    if (opcode >> 6 == 0) return shift(flags(), y, value);
    return opcode >> 6 == 2 ? value & ~(1 << y) : value | 1 << y;
}

void Cpu::executeBits() {
    const Byte opcode = fetchOpcode();
    const int z = opcode & 7;
    const Byte value = operand(z);
    if (z == kInMemory) bus_.wait(1);
    if (isBitTest(opcode))
        testBit(flags(), opcode >> 3 & 7, value, z == kInMemory ? r_.wz >> 8 : value);
    else if (z == kInMemory)
        bus_.write(r_.hl, changeBits(opcode, value));
    else
        *bytes_[z] = changeBits(opcode, value);
}

// The displacement comes before the opcode. The result also goes to any register that the opcode names.
void Cpu::executeIndexedBits() {
    const Word address = operandAddress(0);
    const Byte opcode = fetch();
    bus_.wait(2);
    const Byte value = bus_.read(address);
    bus_.wait(1);
    if (isBitTest(opcode)) return testBit(flags(), opcode >> 3 & 7, value, address >> 8);
    const Byte result = changeBits(opcode, value);
    bus_.write(address, result);
    if (const int z = opcode & 7; z != kInMemory) *bytes_[z] = result;
}

// Most of these opcodes do nothing, and several have twins.
void Cpu::executeExtended() {
    const Byte opcode = fetchOpcode();
    const int y = opcode >> 3 & 7;
    const int z = opcode & 7;
    if (opcode >> 6 == 2 && y >= 4 && z < 4) return executeBlock(y, z);
    if (opcode >> 6 != 1) return;
    switch (z) {
    case 0: {
        const Byte value = bus_.in(r_.bc);
        flags() = (flags() & kCarry) | logicFlags(value);
        if (y != kInMemory) *bytes_[y] = value;
        r_.wz = r_.bc + 1;
        return;
    }
    case 1: r_.wz = r_.bc + 1; return bus_.out(r_.bc, y == kInMemory ? 0 : *bytes_[y]);
    case 2:
        r_.wz = r_.hl + 1;
        r_.hl = addWithCarry(flags(), r_.hl, *pairs_[y / 2], y % 2 == 0);
        return bus_.wait(7);
    case 3: return movePair(*pairs_[y / 2], y % 2 == 1);
    case 4: a() = subtract(flags(), 0, a(), 0); return;
    case 5: r_.iff1 = r_.iff2; return jump(pop());
    case 6: r_.interruptMode = y % 4 == 0 ? 0 : y % 4 - 1; return;
    default: return executeSpecial(y);
    }
}

// LD I,A, LD R,A, LD A,I, LD A,R, RRD and RLD.
void Cpu::executeSpecial(int y) {
    if (y < 4) {
        bus_.wait(1);
        Byte& special = y % 2 == 0 ? r_.i : r_.r;
        if (y < 2) {
            special = a();
            return;
        }
        a() = special;
        flags() = (flags() & kCarry) | signAndZero(a()) | (r_.iff2 ? kParity : 0);
        r_.traits |= kReadsIff2;
    } else if (y < 6) {
        const Byte digits = bus_.read(r_.hl);
        bus_.wait(4);
        bus_.write(r_.hl, y == 4 ? a() << 4 | digits >> 4 : digits << 4 | (a() & 0x0F));
        a() = (a() & 0xF0) | (y == 4 ? digits & 0x0F : digits >> 4);
        flags() = (flags() & kCarry) | logicFlags(a());
        r_.wz = r_.hl + 1;
    }
}

// LDI, CPI, INI and OUTI, each of which may go down and may repeat. To repeat is to be run again.
void Cpu::executeBlock(int y, int z) {
    const int direction = y % 2 == 0 ? 1 : -1;
    const bool hasMore = z == 0   ? copyByte(direction)
                         : z == 1 ? compareByte(direction)
                                  : transferByte(direction, z == 3);
    r_.hl = r_.hl + direction;
    if (y >= 6 && hasMore) repeatBlock(z >= 2);
}

// Going back changes the flags, which only an interrupt or an instruction that overwrites itself can see.
void Cpu::repeatBlock(bool isTransfer) {
    bus_.wait(5);
    r_.pc -= 2;
    r_.wz = r_.pc + 1;
    Byte& f = r_.af.low;
    f = (f & ~kUndocumented) | (r_.pc >> 8 & kUndocumented);
    if (!isTransfer) return;
    const int b = r_.bc.high;
    const int counted = (f & kCarry) == 0 ? b : (f & kSubtract) != 0 ? b - 1 : b + 1;
    f = ((f & ~kHalfCarry) | ((b ^ counted) & kHalfCarry)) ^ parity(counted & 7) ^ kParity;
}

bool Cpu::copyByte(int direction) {
    const Byte value = bus_.read(r_.hl);
    bus_.write(r_.de, value);
    bus_.wait(2);
    r_.de = r_.de + direction;
    r_.bc = r_.bc - 1;
    flags() = (flags() & (kSign | kZero | kCarry)) | leakedFrom(value + a()) | (r_.bc != 0 ? kParity : 0);
    return r_.bc != 0;
}

bool Cpu::compareByte(int direction) {
    Byte found = 0;
    const Byte difference = subtract(found, a(), bus_.read(r_.hl), 0);
    bus_.wait(5);
    r_.wz += direction;
    r_.bc = r_.bc - 1;
    flags() = (flags() & kCarry) | (found & (kSign | kZero | kHalfCarry | kSubtract)) |
              leakedFrom(difference - ((found & kHalfCarry) != 0 ? 1 : 0)) | (r_.bc != 0 ? kParity : 0);
    return r_.bc != 0 && difference != 0;
}

bool Cpu::transferByte(int direction, bool isOutput) {
    bus_.wait(1);
    const Byte value = isOutput ? bus_.read(r_.hl) : bus_.in(r_.bc);
    if (isOutput) --r_.bc.high;
    r_.wz = r_.bc + direction;
    if (isOutput) {
        bus_.out(r_.bc, value);
    } else {
        bus_.write(r_.hl, value);
        --r_.bc.high;
    }
    const int sum = value + static_cast<Byte>((isOutput ? r_.hl.low : r_.bc.low) + direction);
    flags() = signAndZero(r_.bc.high) | (value >> 6 & kSubtract) | (sum > 0xFF ? kHalfCarry | kCarry : 0) |
              parity((sum & 7) ^ r_.bc.high);
    return r_.bc.high != 0;
}

}  // namespace inkey::spectrum::z80
