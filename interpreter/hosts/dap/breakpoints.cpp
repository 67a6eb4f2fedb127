#include "interpreter/hosts/dap/breakpoints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/hosts/dap/inspector.hpp"
#include "interpreter/hosts/dap/memory_requests.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/arguments.hpp"
#include "interpreter/tools/debug/typed_values.hpp"
#include "interpreter/tools/debug/values.hpp"

namespace inkey::dap {
namespace {

std::uint64_t firstHitOf(std::string_view condition) {
    if (condition.empty()) return 1;
    const bool isAfter = condition.starts_with('>') && !condition.starts_with(">=");
    if (condition.starts_with('>')) condition.remove_prefix(isAfter ? 1 : 2);
    return std::uint64_t{isAfter} + debug::readWhole(syntax::trimBlanks(condition), "a hit count", isAfter ? 0 : 1);
}

}  // namespace

void Breakpoints::attach(debug::Debugger& debugger, Sources& sources) {
    debugger_ = &debugger;
    sources_ = &sources;
    apply();
    for (const Point& point : points_)
        client_.event("breakpoint", {{"reason", "changed"}, {"breakpoint", point.answer}});
}

Json Breakpoints::replace(Kind kind, const Arguments& arguments) {
    const SourceName source =
        kind == Kind::source ? readSourceName(arguments.object("source"), client_) : SourceName{};
    const auto isReplaced = [&](const Point& point) {
        return point.wish.kind == kind && point.wish.source == source;
    };
    const std::vector<Arguments> wanted = arguments.objects("breakpoints");
    std::vector<Point> kept;
    std::vector<Point> replaced;
    for (const Point& point : points_) (isReplaced(point) ? replaced : kept).push_back(point);
    if (kept.size() + wanted.size() > kMostBreakpoints)
        throw debug::UserError(fmt::format("there can be at most {} breakpoints", kMostBreakpoints));

    for (const Arguments& each : wanted) {
        const Wish wish = readWish(kind, source, each);
        kept.push_back({wish, idFor(wish, replaced)});
    }
    points_ = std::move(kept);
    apply();

    Json answers = Json::array();
    for (const Point& point : points_)
        if (isReplaced(point)) answers.push_back(point.answer);
    return {{"breakpoints", answers}};
}

void Breakpoints::noticeDeletions() {
    if (!debugger_) return;
    std::set<int> deleted = setIds_;
    for (const debug::Breakpoint& point : debugger_->breakpoints()) deleted.erase(point.id);
    for (const debug::Watchpoint& point : debugger_->watchpoints()) deleted.erase(point.id);
    for (const int id : deleted) {
        client_.event("breakpoint", {{"reason", "removed"}, {"breakpoint", {{"id", id}, {"verified", false}}}});
        setIds_.erase(id);
    }
    std::erase_if(points_, [&](const Point& point) { return deleted.contains(point.id); });
}

bool Breakpoints::isOf(Kind kind, int id) const {
    return std::ranges::any_of(points_,
                               [&](const Point& point) { return point.id == id && point.wish.kind == kind; });
}

Breakpoints::Wish Breakpoints::readWish(Kind kind, const SourceName& source, const Arguments& arguments) {
    Wish wish{.kind = kind,
              .source = source,
              .condition = arguments.text("condition", ""),
              .hitCondition = arguments.text("hitCondition", ""),
              .message = arguments.text("logMessage", "")};
    if (kind == Kind::source)
        wish.position = {arguments.number("line"), arguments.number("column", 0)};
    else if (kind == Kind::instruction)
        wish.name = std::to_string(readReference(arguments, "instructionReference"));
    else
        wish.name = arguments.text(kind == Kind::line ? "name" : "dataId");
    return wish;
}

/// A client sends a whole set again to change one of them. The others keep their ids, and so their counts of hits.
int Breakpoints::idFor(const Wish& wish, std::vector<Point>& earlier) {
    const auto same = std::ranges::find(earlier, wish, &Point::wish);
    if (same == earlier.end()) return newId();
    const int id = same->id;
    earlier.erase(same);
    return id;
}

void Breakpoints::apply() {
    std::vector<debug::Breakpoint> breakpoints;
    std::vector<debug::Watchpoint> watchpoints;
    if (debugger_) {
        const auto isEditors = [this](const auto& point) { return setIds_.contains(point.id); };
        std::erase_if(breakpoints = debugger_->breakpoints(), isEditors);
        std::erase_if(watchpoints = debugger_->watchpoints(), isEditors);
    }
    setIds_.clear();
    for (Point& point : points_) {
        point.answer = {{"id", point.id}, {"verified", false}};
        try {
            if (!debugger_) throw debug::UserError("the program is not being debugged yet");
            if (point.wish.kind == Kind::data)
                watchpoints.push_back(watchpointFor(point));
            else
                breakpoints.push_back(breakpointFor(point));
            point.answer["verified"] = true;
            setIds_.insert(point.id);
        } catch (const debug::UserError& error) {
            point.answer.update({{"message", error.what()}, {"reason", debugger_ ? "failed" : "pending"}});
        }
    }
    if (!debugger_) return;
    debugger_->setBreakpoints(breakpoints);
    debugger_->setWatchpoints(watchpoints);
}

debug::Breakpoint Breakpoints::breakpointFor(Point& point) const {
    const Wish& wish = point.wish;
    if (wish.kind == Kind::instruction) {
        const int address = debug::readWhole(wish.name, "an address", 0, runtime::Memory::kSize - 1);
        debug::Breakpoint breakpoint{point.id, debug::CodeAddress{static_cast<runtime::Address>(address)},
                                     wish.condition, firstHitOf(wish.hitCondition), wish.message};
        debugger_->check(breakpoint);
        point.answer["instructionReference"] = wish.name;
        return breakpoint;
    }
    const Sources::CodePtr& running = debugger_->machine().code;
    const Sources::Document* document = wish.kind == Kind::source ? &sources_->find(wish.source) : nullptr;
    const runtime::Index chosen = document ? statementAt(document->statements, wish.position) : 0;
    debug::Breakpoint breakpoint{
        point.id, document ? (*document->code)[chosen].place : debug::readPlace(syntax::trimBlanks(wish.name)),
        wish.condition, firstHitOf(wish.hitCondition), wish.message};
    const runtime::Index step = debugger_->check(breakpoint);
    point.answer.update(document ? sources_->locate(document->code, chosen) : sources_->locate(running, step));
    return breakpoint;
}

debug::Watchpoint Breakpoints::watchpointFor(const Point& point) const {
    debug::Watchpoint watchpoint{point.id, point.wish.name, point.wish.condition,
                                 firstHitOf(point.wish.hitCondition)};
    debugger_->check(watchpoint);
    return watchpoint;
}

Json breakpointLocations(const Arguments& arguments, const Sources& sources, const Client& client) {
    const Statements& statements = sources.find(readSourceName(arguments.object("source"), client)).statements;
    const Position first{arguments.number("line"), arguments.number("column", 0)};
    const Position last{arguments.number("endLine", first.first), arguments.number("endColumn", kLargestInteger)};
    Json locations = Json::array();
    for (auto at = statements.lower_bound(first); at != statements.end() && at->first <= last; ++at)
        locations.push_back({{"line", at->first.first}, {"column", at->first.second}});
    return {{"breakpoints", locations}};
}

Json dataBreakpointInfo(const Arguments& arguments, const debug::Debugger& debugger) {
    std::string name = Inspector::expressionFor(arguments.text("name"), arguments.number("variablesReference", 0));
    const int bytes = arguments.number("bytes", 1);
    const bool isBlock = bytes != 1 || arguments.flag("asAddress", false);
    try {
        if (isBlock && debug::findVariable(debugger.machine(), name))
            throw debug::UserError("a variable is watched whole, and not by its bytes");
        if (isBlock) name = fmt::format("{},{}", debug::addressOf(debugger.machine(), name), bytes);
        debugger.check(debug::Watchpoint{.target = name});
    } catch (const debug::UserError& error) {
        return {{"dataId", nullptr}, {"description", error.what()}};
    }
    return {{"dataId", name}, {"description", name}, {"accessTypes", Json::array({"write"})}, {"canPersist", true}};
}

}  // namespace inkey::dap
