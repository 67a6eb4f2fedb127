// Whether a program fits in a 48K Spectrum.

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "interpreter/tools/check/check.hpp"
#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

using tape::kRoomIn48K;

/// As the variables area holds it; 0 if a size is computed.
double arrayBytes(const Expression& array, const Constants& constants) {
    constexpr int kHeaderBytes = 4;
    double bytes = array.type == syntax::Type::number ? sizeof(number::FiveBytes) : 1;
    for (const Expression& size : array.operands)
        bytes = std::fmin(bytes * constants.wholeValueOf(size).value_or(0), 1e15);
    return bytes == 0 ? 0 : kHeaderBytes + 2.0 * static_cast<double>(array.operands.size()) + bytes;
}

std::string tooBig(std::string_view what, double bytes) {
    return fmt::format("too big for 48K: {} {:.0f} bytes, and a Spectrum has room for {}", what, bytes, kRoomIn48K);
}

void findArraysTooBig(const Facts& facts, std::size_t programBytes, Findings& findings) {
    auto bytes = static_cast<double>(programBytes);
    std::unordered_set<std::string_view> counted;
    for (const Step& step : facts.outline.steps()) {
        if (step.command != Command::dim || step.conditional) continue;
        const Expression& array = step.operands[0];
        if (counted.insert(array.text).second) bytes += arrayBytes(array, facts.constants);
        if (bytes > kRoomIn48K)
            return findings.push_back({step.line, array.span, tooBig("with this array the program takes", bytes)});
    }
}

}  // namespace

void findLackOfMemory(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    if (!outline.isSinclair()) return;
    const std::size_t programBytes = storedSize(outline.program());
    const std::size_t saved = tape::encodeVariables(facts.saved).size();
    if (programBytes + saved <= kRoomIn48K || programBytes == 0)
        return findArraysTooBig(facts, programBytes, findings);
    const std::size_t line = outline.lineAtOffset(kRoomIn48K - std::min(saved, kRoomIn48K));
    findings.push_back({line, {}, tooBig("the program takes", static_cast<double>(programBytes + saved))});
}

}  // namespace inkey::check
