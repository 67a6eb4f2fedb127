#include "interpreter/runtime/machine_code/calculator.hpp"

#include <algorithm>
#include <array>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/functions.hpp"
#include "interpreter/runtime/basic/operators.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/io/sound.hpp"
#include "interpreter/runtime/machine_code/free_rom.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/memory/arguments.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"

namespace inkey::runtime {
namespace {

/// It has one function or the other.
struct Arithmetic {
    int literal;
    Ticks ticks;
    Number (*ofOne)(Number);
    Number (*ofTwo)(Machine&, Number, Number);
};

/// What a cost in BASIC spends on reading the operator, and not on the sum.
constexpr Ticks kScanning = 1700;

Number power(Machine& /*machine*/, Number base, Number exponent) { return number::power(base, exponent); }

Number floorWithFault(Number value) { return number::faultyFloor(value).value_or(number::floor(value)); }

constexpr std::array kArithmetic = {
    Arithmetic{0x03, cost::kSubtract, nullptr, operators::Subtract::apply},
    Arithmetic{0x04, cost::kMultiply, nullptr, operators::Multiply::apply},
    Arithmetic{0x05, cost::kDivide, nullptr, operators::Divide::apply},
    Arithmetic{0x06, cost::kPower, nullptr, power},
    Arithmetic{0x0F, cost::kAdd, nullptr, operators::Add::apply},
    Arithmetic{0x1F, cost::kSin + cost::kReduceAngle, number::sin},
    Arithmetic{0x20, cost::kCos + cost::kReduceAngle, number::cos},
    Arithmetic{0x21, cost::kTan + cost::kReduceAngle, number::tan},
    Arithmetic{0x22, cost::kAsn + cost::kSqr, number::asn},
    Arithmetic{0x23, cost::kAcs + cost::kSqr, number::acs},
    Arithmetic{0x24, cost::kAtn, number::atn},
    Arithmetic{0x25, cost::kLn, number::ln},
    Arithmetic{0x26, cost::kExp, number::exp},
    Arithmetic{0x27, cost::kInt, floorWithFault},
    Arithmetic{0x28, cost::kSqr, number::sqr},
};

/// The original unpacks each constant that comes before the wanted one in its table, and the free ROM does not.
Ticks extraForConstant(int literal) {
    constexpr int kStackZero = 0xA0;
    constexpr int kStackTen = 0xA4;
    constexpr Ticks kUnpacking = 200;
    constexpr Ticks kSkipping = 600;
    return literal >= kStackZero && literal <= kStackTen ? kUnpacking + (literal - kStackZero) * kSkipping : 0;
}

}  // namespace

bool calculateAsOriginal(Machine& machine) {
    z80::Registers& registers = machine.z80;
    Memory& memory = machine.memory;
    if (hasGivenRom(machine)) return false;
    const int literal = memory.byte(registers.otherHl);
    machine.clock.now += extraForConstant(literal);
    const auto found = std::ranges::find(kArithmetic, literal, &Arithmetic::literal);
    if (found == kArithmetic.end()) return false;

    const int last = registers.de - kStackedBytes;
    const int result = found->ofOne ? last : last - kStackedBytes;
    machine.clock.now += found->ticks - kScanning;
    setNumber(memory, result,
              found->ofOne ? found->ofOne(numberAt(memory, last))
                           : found->ofTwo(machine, numberAt(memory, result), numberAt(memory, last)));
    registers.hl = result;
    registers.de = result + kStackedBytes;
    registers.otherHl = registers.otherHl + 1;
    return true;
}

bool printNumberAsOriginal(Machine& machine) {
    if (hasGivenRom(machine)) return false;
    Memory& memory = machine.memory;
    const Number value = takeStacked(memory);
    const std::string text = formatNumber(machine, value);
    if (text != "0" && std::abs(value.toDouble()) < 1) {
        setNumber(memory, memory.word(sys::kStkend), {});
        memory.setWord(sys::kStkend, memory.word(sys::kStkend) + kStackedBytes);
    }
    memory.write(sys::kMembot, text);
    machine.z80.de = sys::kMembot;
    machine.z80.bc = static_cast<int>(text.size());
    machine.z80.pc = rom::kPrintString;
    return true;
}

bool beepForCompiled(Machine& machine) {
    if (!machine.machineCode.compiled) return false;
    const Number pitch = takeStacked(machine.memory);
    machine.clock.now += cost::kBeep;
    beep(machine, takeStacked(machine.memory), pitch);
    returnFromRoutine(machine);
    return true;
}

}  // namespace inkey::runtime
