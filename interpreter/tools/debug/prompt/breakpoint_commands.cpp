// The commands that set, list and delete breakpoints and watchpoints.
#include <fmt/format.h>

#include <map>

#include "interpreter/runtime/code.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/arguments.hpp"
#include "interpreter/tools/debug/inspect.hpp"
#include "interpreter/tools/debug/prompt/prompt.hpp"
#include "interpreter/tools/debug/typed_values.hpp"
#include "interpreter/tools/debug/values.hpp"
#include "screen/display/characters.hpp"

namespace inkey::debug {
namespace {

/// Only a bare number after it tells "hits" from a variable of that name.
std::optional<std::string_view> takeHits(std::string_view& text) {
    const std::size_t end = text.find_last_not_of("0123456789") + 1;
    return end < text.size() && source::lowerCase(syntax::trimBlanks(text.substr(0, end))).ends_with(" hits")
               ? takeClause(text, "hits")
               : std::nullopt;
}

/// Removes "hits N" and "if CONDITION", in either order, from the end of the arguments.
template <typename Point>
Point withClauses(std::string_view& arguments) {
    std::optional<std::string_view> hits = takeHits(arguments);
    Point point{.condition = std::string(takeClause(arguments, "if").value_or(""))};
    if (!hits) hits = takeHits(arguments);
    if (hits) point.firstHit = readWhole(*hits, "a count of hits", 1);
    return point;
}

template <typename Point>
std::string clausesOf(const Point& point) {
    return (point.firstHit > 1 ? fmt::format(" from hit {}", point.firstHit) : "") +
           (point.condition.empty() ? "" : " if " + screen::safeText(point.condition));
}

std::string summaryOf(const Breakpoint& point) {
    const auto* code = std::get_if<CodeAddress>(&point.where);
    const std::string where =
        code ? fmt::format("*{}", code->address) : describe(std::get<runtime::Place>(point.where));
    const std::string logs =
        point.message.empty() ? "" : fmt::format(" logs \"{}\"", screen::safeText(point.message));
    return fmt::format("Breakpoint {} at {}{}{}", point.id, where, logs, clausesOf(point));
}

std::string summaryOf(const Watchpoint& point) {
    return fmt::format("Watchpoint {} on {}{}", point.id, screen::safeText(point.target), clausesOf(point));
}

}  // namespace

decltype(Breakpoint::where) Prompt::readWhere(std::string_view word) const {
    if (word.starts_with('*')) return CodeAddress{addressOf(machine(), word.substr(1))};
    const runtime::Place place = placeNamed(word);
    if (place.line >= runtime::kDisplayAddress && machine().code->program().dialect == syntax::Dialect::sinclair)
        throw UserError(fmt::format("there is no line {0}: for machine code, write *{0}", place.line));
    return place;
}

void Prompt::add(Breakpoint point) {
    const runtime::Index step = debugger_.check(point);
    if (!std::holds_alternative<CodeAddress>(point.where)) point.where = (*machine().code)[step].place;
    point.id = host_.newPointId();
    std::vector<Breakpoint> all = debugger_.breakpoints();
    all.push_back(point);
    debugger_.setBreakpoints(all);
    host_.say(summaryOf(point) + " is set\n");
}

void Prompt::addBreak(std::string_view arguments) {
    auto point = withClauses<Breakpoint>(arguments);
    point.where = readWhere(takeWord(arguments));
    expectNoMore(arguments);
    add(std::move(point));
}

void Prompt::addLog(std::string_view arguments) {
    const auto where = readWhere(takeWord(arguments));
    const bool isQuoted = arguments.starts_with('"');
    Breakpoint point = isQuoted ? withClauses<Breakpoint>(arguments) : Breakpoint{};
    if (isQuoted && (arguments.size() < 2 || !arguments.ends_with('"')))
        throw UserError("the text has no closing quote");
    point.message = isQuoted ? arguments.substr(1, arguments.size() - 2) : arguments;
    if (point.message.empty()) throw UserError("the text is missing, as in: log 10 \"h is {h}\"");
    point.where = where;
    add(std::move(point));
}

void Prompt::addWatch(std::string_view arguments) {
    auto point = withClauses<Watchpoint>(arguments);
    point.target = arguments;
    debugger_.check(point);
    point.id = host_.newPointId();
    std::vector<Watchpoint> all = debugger_.watchpoints();
    all.push_back(point);
    debugger_.setWatchpoints(all);
    host_.say(summaryOf(point) + " is set\n");
}

void Prompt::listPoints(std::string_view /*arguments*/) {
    std::map<int, std::string> summaries;
    for (const Breakpoint& point : debugger_.breakpoints()) summaries[point.id] = summaryOf(point);
    for (const Watchpoint& point : debugger_.watchpoints()) summaries[point.id] = summaryOf(point);
    if (summaries.empty()) host_.say("There are no breakpoints or watchpoints.\n");
    for (const auto& [id, summary] : summaries)
        host_.say(fmt::format("{} (hits: {})\n", summary, debugger_.hits(id)));
}

void Prompt::deletePoints(std::string_view arguments) {
    std::vector<Breakpoint> breakpoints;
    std::vector<Watchpoint> watchpoints;
    if (!arguments.empty()) {
        breakpoints = debugger_.breakpoints();
        watchpoints = debugger_.watchpoints();
    }
    while (!arguments.empty()) {
        const int id = readWhole(takeWord(arguments), "a breakpoint's number", 1);
        const auto hasId = [id](const auto& point) { return point.id == id; };
        if (std::erase_if(breakpoints, hasId) + std::erase_if(watchpoints, hasId) == 0)
            throw UserError(fmt::format("there is no breakpoint or watchpoint {}", id));
    }
    debugger_.setBreakpoints(breakpoints);
    debugger_.setWatchpoints(watchpoints);
}

}  // namespace inkey::debug
