#include "interpreter/source/clears.hpp"

#include <functional>
#include <stdexcept>
#include <utility>

#include "interpreter/program/constants.hpp"

namespace inkey::source {

std::vector<Clear> clearsIn(const syntax::Program& program) {
    const program::Outline outline(program);
    const program::Constants constants(outline, {});
    std::vector<Clear> clears;
    for (const program::Step& step : outline.steps())
        if (step.command == syntax::Command::clear && !step.operands.empty())
            if (const std::optional<int> ramtop = constants.wholeValueOf(step.operands[0]))
                clears.push_back({step.line, step.span.begin, static_cast<std::size_t>(*ramtop)});
    return clears;
}

std::size_t addressForFont(std::size_t size, const tape::Preload& preload, const std::vector<Clear>& clears) {
    constexpr std::size_t kRoomForStack = 512;
    std::vector<std::pair<std::size_t, std::size_t>> taken;
    for (const tape::Part& part : preload.parts) taken.emplace_back(part.address, part.end());
    for (const Clear& clear : clears)
        taken.emplace_back(clear.ramtop - std::min(clear.ramtop, kRoomForStack), clear.ramtop + 1);
    std::ranges::sort(taken, std::greater(), &std::pair<std::size_t, std::size_t>::second);
    std::size_t end = tape::kUsualRamtop + 1;
    for (const auto& [first, past] : taken)
        if (past + size > end) end = std::min(end, first);
    if (end < tape::kProgramStart + size) throw std::length_error("there is no room for the font");
    return end - size;
}

}  // namespace inkey::source
