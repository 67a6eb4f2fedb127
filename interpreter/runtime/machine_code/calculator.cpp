#include "interpreter/runtime/machine_code/calculator.hpp"

#include <algorithm>
#include <array>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/functions.hpp"
#include "interpreter/runtime/basic_memory/arguments.hpp"
#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/machine_code/free_rom.hpp"

namespace inkey::runtime {
namespace {

/// It has one function or the other.
struct Arithmetic {
    int literal;
    Ticks ticks;
    Number (*ofOne)(Number);
    Number (*ofTwo)(Number, Number);
};

/// What a cost in BASIC spends on reading the operator, and not on the sum.
constexpr Ticks kScanning = 1700;

constexpr std::array kArithmetic = {
    Arithmetic{0x03, cost::kSubtract, nullptr, number::subtract},
    Arithmetic{0x04, cost::kMultiply, nullptr, number::multiply},
    Arithmetic{0x05, cost::kDivide, nullptr, number::divide},
    Arithmetic{0x06, cost::kPower, nullptr, number::power},
    Arithmetic{0x0F, cost::kAdd, nullptr, number::add},
    Arithmetic{0x1F, cost::kSin + cost::kReduceAngle, number::sin},
    Arithmetic{0x20, cost::kCos + cost::kReduceAngle, number::cos},
    Arithmetic{0x21, cost::kTan + cost::kReduceAngle, number::tan},
    Arithmetic{0x22, cost::kAsn + cost::kSqr, number::asn},
    Arithmetic{0x23, cost::kAcs + cost::kSqr, number::acs},
    Arithmetic{0x24, cost::kAtn, number::atn},
    Arithmetic{0x25, cost::kLn, number::ln},
    Arithmetic{0x26, cost::kExp, number::exp},
    Arithmetic{0x28, cost::kSqr, number::sqr},
};

}  // namespace

bool calculateAsOriginal(Machine& machine) {
    z80::Registers& registers = machine.processor.registers;
    Memory& memory = machine.memory;
    if (hasGivenRom(machine) || registers.otherHl < kDisplayAddress) return false;
    const auto found = std::ranges::find(kArithmetic, memory.byte(registers.otherHl), &Arithmetic::literal);
    if (found == kArithmetic.end()) return false;

    const int last = registers.de - kStackedBytes;
    const int result = found->ofOne ? last : last - kStackedBytes;
    machine.clock.now += found->ticks - kScanning;
    setNumber(memory, result,
              found->ofOne ? found->ofOne(numberAt(memory, last))
                           : found->ofTwo(numberAt(memory, result), numberAt(memory, last)));
    registers.hl = result;
    registers.de = result + kStackedBytes;
    registers.otherHl = registers.otherHl + 1;
    return true;
}

}  // namespace inkey::runtime
