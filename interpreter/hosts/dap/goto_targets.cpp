#include "interpreter/hosts/dap/goto_targets.hpp"

#include <algorithm>

#include "interpreter/tools/debug/inspect.hpp"

namespace inkey::dap {
namespace {

/// An id holds the line's number and the statement's, so nothing need be remembered.
constexpr int kIdsInLine = 1 << 15;

}  // namespace

Json gotoTargets(const Arguments& arguments, const Sources& sources, const Client& client) {
    const Sources::Document& document = sources.find(readSourceName(arguments.object("source"), client));
    const runtime::Index step =
        statementAt(document.statements, {arguments.number("line"), arguments.number("column", 0)});
    const Position position = std::ranges::find(document.statements, step, &Statements::value_type::second)->first;
    const runtime::Place place = (*document.code)[step].place;
    return {{"targets", Json::array({{{"id", place.line * kIdsInLine + place.statement % kIdsInLine},
                                      {"label", debug::describe(place)},
                                      {"line", position.first},
                                      {"column", position.second}}})}};
}

runtime::Place placeOfTarget(int id) { return {id / kIdsInLine, id % kIdsInLine}; }

}  // namespace inkey::dap
