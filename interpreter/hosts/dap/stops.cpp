#include "interpreter/hosts/dap/stops.hpp"

#include <algorithm>

namespace inkey::dap {
namespace {

std::string_view reasonOf(const debug::Stop& stop, const Breakpoints& breakpoints) {
    const auto isOf = [&](Breakpoints::Kind kind) {
        return std::ranges::any_of(stop.breakpoints, [&](int id) { return breakpoints.isOf(kind, id); });
    };
    switch (stop.reason) {
    case debug::Reason::entry:
    case debug::Reason::startOfHistory: return "entry";
    case debug::Reason::arrived: return "step";
    case debug::Reason::breakpoint:
        if (isOf(Breakpoints::Kind::instruction)) return "instruction breakpoint";
        return isOf(Breakpoints::Kind::line) ? "function breakpoint" : "breakpoint";
    case debug::Reason::watchpoint: return "data breakpoint";
    case debug::Reason::jumped: return "goto";
    case debug::Reason::error: return "exception";
    default: return "pause";
    }
}

}  // namespace

std::string describeStop(const debug::Stop& stop) {
    if (stop.report) return stop.report->text();
    switch (stop.reason) {
    case debug::Reason::wantsKey: return "Waiting for a key";
    case debug::Reason::limit: return "Reached maxFrames";
    case debug::Reason::startOfHistory: return "At the start of the history";
    default: return {};
    }
}

Json stoppedBody(const debug::Stop& stop, const Breakpoints& breakpoints) {
    Json body = {{"reason", reasonOf(stop, breakpoints)}, {"threadId", kOnlyThread}, {"allThreadsStopped", true}};
    if (const std::string words = describeStop(stop); !words.empty()) body["description"] = body["text"] = words;
    for (const int id : stop.breakpoints) body["hitBreakpointIds"].push_back(id);
    for (const debug::Change& change : stop.changes) body["hitBreakpointIds"].push_back(change.id);
    return body;
}

}  // namespace inkey::dap
