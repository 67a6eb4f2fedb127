#include "interpreter/debug/typed_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "interpreter/debug/breakpoint.hpp"
#include "interpreter/debug/values.hpp"
#include "interpreter/driver/describe.hpp"
#include "interpreter/driver/typed_text.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::debug {
namespace {

using runtime::Machine;
using syntax::Expression;
using syntax::Op;

runtime::Value evaluateOnce(Machine machine, const Expression& expression) {
    return driver::Query(expression).ask(machine);
}

int toWhole(const runtime::Value& value, int highest) {
    const auto* number = std::get_if<runtime::Number>(&value);
    const double whole = number ? std::floor(number->toDouble() + 0.5) : -1;
    if (whole < 0 || whole > highest)
        throw UserError(fmt::format("{} is not a number from 0 to {}", driver::valueAsText(value), highest));
    return static_cast<int>(whole);
}

}  // namespace

Expression readExpression(const Machine& machine, std::string_view text) {
    return driver::readExpression(machine.code->program(), text);
}

// "frames" could be a variable, and "s-posn" a subtraction.
std::optional<Field> systemVariableOf(const Machine& machine, std::string_view text) {
    return findVariable(machine, text.substr(0, text.find('-'))) ? std::nullopt : systemVariable(text);
}

std::optional<Field> fieldOf(const Machine& machine, std::string_view text) {
    if (const std::optional<Field> field = systemVariableOf(machine, text)) return field;
    const Expression expression = readExpression(machine, text);
    if (expression.op != Op::peek) return std::nullopt;
    const int address = toWhole(evaluateOnce(machine, expression.operands[0]), runtime::Memory::kSize - 1);
    return Field{.address = static_cast<runtime::Address>(address)};
}

std::optional<int> hexadecimal(std::string_view text) {
    for (const std::string_view prefix : {"0x", "0X", "$", "#"})
        if (text.starts_with(prefix)) return syntax::wholeNumber<int>(text.substr(prefix.size()), 16);
    return std::nullopt;
}

runtime::Value valueOf(const Machine& machine, std::string_view text) {
    if (const std::optional<int> value = hexadecimal(text); value >= 0 && value < runtime::Memory::kSize)
        return runtime::Number::small(*value);
    return evaluateOnce(machine, readExpression(machine, text));
}

int wholeValueOf(const Machine& machine, std::string_view text, int highest) {
    return toWhole(valueOf(machine, text), highest);
}

runtime::Address addressOf(const Machine& machine, std::string_view text) {
    if (const std::optional<Field> field = systemVariableOf(machine, text)) return field->address;
    if (hexadecimal(text) >= runtime::Memory::kSize) throw UserError("the highest address is 0xFFFF");
    return static_cast<runtime::Address>(wholeValueOf(machine, text, runtime::Memory::kSize - 1));
}

bool isExpression(const Machine& machine, std::string_view text) {
    if (findVariable(machine, text) || systemVariable(text) || hexadecimal(text)) return true;
    try {
        const driver::Query query(machine, text);
        return true;
    } catch (const UserError&) {
        return false;
    }
}

}  // namespace inkey::debug
