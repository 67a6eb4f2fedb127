#include "interpreter/hosts/web/running_source.hpp"

#include "interpreter/driver/user_error.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/tools/debug/inspect.hpp"

namespace inkey::web {

std::optional<source::TextRange> RunningSource::rangeOf(const runtime::Code& code, runtime::Index step) const {
    const syntax::MappedText* bytes = source_.originsOf(code.program().lines[code[step].line]);
    if (bytes == nullptr) return std::nullopt;
    return source_.rangeOf(*bytes, code[step].span.begin, code[step].span.end);
}

Statement RunningSource::statementOf(const runtime::Machine& machine, runtime::Index step) const {
    const runtime::Code& code = *machine.code;
    if (step >= code.end()) return {};
    Statement statement{debug::describe(code[step].place), debug::listedPart(machine, step, code[step].span)};
    if (const auto range = rangeOf(code, step)) statement.span = offsets_.spanOf(*range);
    return statement;
}

std::optional<int> RunningSource::startOf(const syntax::Line& line) const {
    if (source_.originsOf(line) == nullptr) return std::nullopt;
    return offsets_.unitsOf(source_.rangeOfLine(line.fileLine).begin);
}

runtime::Place RunningSource::placeFrom(const runtime::Code& code, int offset) const {
    const std::size_t from = offsets_.bytesOf(offset);
    std::optional<runtime::Place> place;
    std::size_t nearest = SIZE_MAX;
    // The text need not be in the order of its line numbers.
    for (runtime::Index step = 0; step < code.end(); ++step) {
        const auto range = rangeOf(code, step);
        if (!range || range->end <= from || range->end >= nearest) continue;
        nearest = range->end;
        place = code[step].place;
    }
    if (!place) throw driver::UserError("there is no statement on or after this line");
    return *place;
}

}  // namespace inkey::web
