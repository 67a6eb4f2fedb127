// What a program can depend on that renumbering changes and cannot mend.

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/convert/line_map.hpp"
#include "interpreter/program/addresses.hpp"

namespace inkey::convert {

std::optional<source::Diagnostic> LineMap::findHazard(const syntax::Program& renumbered) const {
    namespace address = program::address;
    const std::vector<syntax::Line>& lines = old_.program().lines;
    if (std::ranges::equal(lines, renumbered.lines, {}, &syntax::Line::number, &syntax::Line::number))
        return std::nullopt;
    const auto refusal = [&](const program::Step& step, syntax::Span span, std::string_view why) {
        return loaded_.diagnose(step.line, span.begin, fmt::format("nothing is renumbered, because {}", why));
    };
    for (const program::Step& step : old_.steps())
        if (step.command == syntax::Command::merge)
            return refusal(step, step.span, "the lines that this MERGE brings in go by the old numbers");

    const auto sizeOf = [](const syntax::Line& line) { return line.text.size(); };
    const std::size_t firstResized =
        std::ranges::mismatch(lines, renumbered.lines, {}, sizeOf, sizeOf).in1 - lines.begin();
    const program::Addresses moved = {address::kProgram + static_cast<int>(old_.offsetOfLine(firstResized)),
                                      address::kProgram + static_cast<int>(old_.offsetOfLine(lines.size())) - 1};
    for (const program::NamedAddress& named : namedAddresses(old_, facts_.constants)) {
        const auto holdsIt = [&](program::Addresses variable) { return variable.holds(named.address); };
        if (std::ranges::any_of(address::kLineNumbers, holdsIt))
            return refusal(old_[named.step], named.expression->span,
                           fmt::format("the system variable at {} holds a line's number", named.address));
        if (firstResized < lines.size() && (holdsIt(moved) || holdsIt(address::kStartOfProgram)))
            return refusal(old_[named.step], named.expression->span,
                           fmt::format("{} leads into the program's own text, which would move from line {} on",
                                       named.address, lines[firstResized].number));
    }
    return std::nullopt;
}

}  // namespace inkey::convert
