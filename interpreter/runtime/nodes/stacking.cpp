#include "interpreter/runtime/nodes/stacking.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "interpreter/runtime/basic/warnings.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/nodes/peek_poke.hpp"

namespace inkey::runtime {
namespace {

Stray entryFor(const Machine& /*machine*/, Number number) { return {number}; }

// Where the string lies is not known here, so as a number it is only as tiny as it mostly is on a Spectrum.
Stray entryFor(const Machine& machine, const std::string& text) {
    return {stringAsNumber(1, workspaceAddress(machine), text.size()), text};
}

void readEntry(Machine& /*machine*/, const Stray& entry, Number& number) { number = entry.number; }

void readEntry(Machine& machine, const Stray& entry, std::string& text) {
    const number::FiveBytes bytes = entry.number.toBytes();
    text = entry.text ? *entry.text : readBlock(machine, bytes[1] | bytes[2] << 8, bytes[3] | bytes[4] << 8);
}

template <typename Operand>
void displaceOperands(Machine& machine, std::size_t height, std::span<Operand> waiting) {
    if (waiting.empty()) return;
    const std::vector<Stray> strays = takeStrays(machine, height);
    const Stray::Cause cause = strays.back().cause;
    warnOnce(machine, cause == Stray::Cause::screen ? fault::kScreen : fault::kStr);
    std::vector<Stray> stack;
    for (const Operand& operand : waiting) stack.emplace_back(entryFor(machine, operand)).cause = cause;
    stack.insert(stack.end(), strays.begin(), strays.end());
    for (std::size_t at = 0; at < strays.size(); ++at) leaveStray(machine, std::move(stack[at]));
    for (std::size_t at = 0; at < waiting.size(); ++at) readEntry(machine, stack[strays.size() + at], waiting[at]);
}

}  // namespace

bool mayLeaveStrays(const syntax::Expression& expression) {
    return hasPart(expression, [](const syntax::Expression& part) {
        using enum syntax::Op;
        constexpr std::array kSources = {str, screen, call, val, valString, held};
        return std::ranges::find(kSources, part.op) != kSources.end();
    });
}

Number stringAsNumber(int flag, int address, std::size_t length) {
    const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
    return Number::fromBytes({byte(flag), byte(address), byte(address >> 8), byte(length), byte(length >> 8)});
}

void displace(Machine& machine, std::size_t height, std::span<Number> waiting) {
    displaceOperands(machine, height, waiting);
}

void displace(Machine& machine, std::size_t height, std::span<std::string> waiting) {
    displaceOperands(machine, height, waiting);
}

void displace(Machine& machine, std::size_t height, WaitingText waiting) {
    std::string text(waiting.text);
    displaceOperands(machine, height, std::span(&text, 1));
    waiting.text = waiting.scratch = std::move(text);
}

}  // namespace inkey::runtime
