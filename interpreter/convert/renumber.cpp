#include "interpreter/convert/renumber.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "interpreter/convert/line_map.hpp"
#include "interpreter/convert/renumber_hazards.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/bytes.hpp"
#include "interpreter/tape/saved_variable.hpp"

namespace inkey::convert {
namespace {

std::string mendedText(const syntax::Line& line, const std::vector<Jump>& jumps, const LineMap& map,
                       source::Loaded& loaded) {
    source::TextEdits edits;
    for (const Jump& jump : jumps) {
        if (const std::optional<std::string> doubt = map.doubtAbout(jump))
            loaded.diagnostics.push_back(
                loaded.source.diagnose(line, jump.span.begin, *doubt, source::Severity::warning));
        if (jump.kind == Jump::Kind::written && map.newTarget(jump.target) != jump.target)
            edits.push_back({{jump.span.begin, jump.span.end}, std::to_string(map.newTarget(jump.target))});
    }
    const std::string text = applyEdits(line.text, edits);
    const bool hidesNumbers = !edits.empty() && loaded.program.program.dialect == syntax::Dialect::sinclair;
    return hidesNumbers ? syntax::withHiddenNumbers(text) : text;
}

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

std::optional<std::string> Renumbering::misfit(std::size_t lines, int lowest, int highest) const {
    const std::int64_t last = first + (static_cast<std::int64_t>(lines) - 1) * step;
    if (first >= lowest && step >= 1 && last <= highest) return std::nullopt;
    return fmt::format("{} from {} in steps of {} {} not fit from {} to {}", syntax::counted(lines, "line"), first,
                       step, lines == 1 ? "does" : "do", lowest, highest);
}

void renumber(source::Loaded& loaded, Renumbering numbering) {
    const program::Facts facts(loaded.program);
    syntax::Program program = loaded.program.program;
    const std::size_t kept = facts.outline.lineFrom(numbering.from);
    const int lowest = kept > 0 ? program.lines[kept - 1].number + 1 : 1;
    if (const auto misfit =
            numbering.misfit(program.lines.size() - kept, lowest, source::lastLineNumber(program.dialect)))
        return loaded.diagnostics.push_back({.file = loaded.source.file(), .message = *misfit});

    std::vector<int> numbers;
    for (std::size_t index = 0; index < program.lines.size(); ++index)
        numbers.push_back(index < kept ? program.lines[index].number : numbering.numberAt(index - kept));
    const LineMap map(facts.outline, numbers);
    const std::vector<std::vector<Jump>> jumps = findJumps(facts);
    for (std::size_t index = 0; index < program.lines.size(); ++index) {
        syntax::Line& line = program.lines[index];
        line.text = mendedText(line, jumps[index], map, loaded);
        line.number = numbers[index];
    }
    if (const auto hazard = findHazard(loaded, facts, program)) return loaded.diagnostics.push_back(*hazard);
    loaded.program.program = std::move(program);
    if (auto& autostart = loaded.program.autostart) autostart = map.newTarget(*autostart);
    mendSavedLoops(loaded.program.variables, map);
}

}  // namespace inkey::convert
