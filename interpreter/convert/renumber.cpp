#include "interpreter/convert/renumber.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "interpreter/convert/line_map.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/bytes.hpp"
#include "interpreter/tape/saved_variable.hpp"

namespace inkey::convert {
namespace {

void mendSavedLoops(std::string& variables, const LineMap& map) {
    std::string_view bytes = variables;
    std::size_t end = 0;
    for (const tape::SavedVariable& variable : tape::decodeVariables(bytes)) {
        end += tape::encodeVariables({variable}).size();
        // A loop's bytes end with its line and its statement.
        if (variable.kind == tape::SavedVariable::Kind::loop)
            variables.replace(end - 3, 2, tape::wordBytes(map.newTarget(variable.loopLine)));
    }
}

}  // namespace

std::optional<std::string> Renumbering::misfit(const syntax::Program& program, LineSelection selection) const {
    const auto [begin, end] = selection;
    const std::size_t lines = end - begin;
    const int lowest = begin > 0 ? program.lines[begin - 1].number + 1 : 1;
    const int highest =
        end < program.lines.size() ? program.lines[end].number - 1 : source::lastLineNumber(program.dialect);
    const std::int64_t last = first + (static_cast<std::int64_t>(lines) - 1) * step;
    if (first >= lowest && step >= 1 && last <= highest) return std::nullopt;
    return fmt::format("{} from {} in steps of {} {} not fit from {} to {}", syntax::counted(lines, "line"), first,
                       step, lines == 1 ? "does" : "do", lowest, highest);
}

void renumber(source::Loaded& loaded, Renumbering numbering) {
    const program::Facts facts(loaded.program);
    syntax::Program program = loaded.program.program;
    const std::size_t kept = facts.outline.lineFrom(numbering.from);
    if (const auto misfit = numbering.misfit(program, {kept, program.lines.size()}))
        return loaded.diagnostics.push_back({.file = loaded.source.file(), .message = *misfit});

    std::vector<int> numbers;
    for (std::size_t index = 0; index < program.lines.size(); ++index)
        numbers.push_back(index < kept ? program.lines[index].number : numbering.numberAt(index - kept));
    const LineMap map(loaded, facts, numbers);
    std::ranges::move(map.doubts(), std::back_inserter(loaded.diagnostics));
    for (std::size_t index = 0; index < program.lines.size(); ++index) {
        syntax::Line& line = program.lines[index];
        const source::TextEdits mends = map.mendsOf(index);
        line.text = applyEdits(line.text, mends);
        if (!mends.empty() && facts.outline.isSinclair()) line.text = syntax::withHiddenNumbers(line.text);
        line.number = numbers[index];
    }
    if (const auto hazard = map.findHazard(program)) return loaded.diagnostics.push_back(*hazard);
    loaded.program.program = std::move(program);
    if (auto& autostart = loaded.program.autostart) autostart = map.newTarget(*autostart);
    mendSavedLoops(loaded.program.variables, map);
}

}  // namespace inkey::convert
