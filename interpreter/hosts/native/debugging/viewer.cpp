#include "interpreter/hosts/native/debugging/viewer.hpp"

namespace inkey::native {
namespace {

/// A request that comes meanwhile has to wait for this long.
constexpr std::chrono::milliseconds kRest{15};

}  // namespace

Viewer::Viewer(screen::Console& console, debug::Debugger& debugger, const RunOptions& options)
    : debugger_(debugger), link_(debugger.driver(), console, options) {}

std::optional<debug::Stop> Viewer::advance() {
    link_.live().setStatus({});
    if (std::optional<debug::Stop> stop = debugger_.advanceBy([this] { return link_.step(); })) {
        link_.live().takeBreak();  // It came too late for this motion, and is not meant for the next.
        return stop;
    }
    // Going back and replaying show nothing by themselves.
    const bool isUnseen = debug::goesBack(debugger_.motion()) || debugger_.isInThePast();
    if (isUnseen && std::chrono::steady_clock::now() - shownAt_ > live::LiveRun::kLongestWait) show({});
    if (link_.live().takeBreak()) return debugger_.pause();
    return std::nullopt;
}

void Viewer::rest(bool hurried) {
    link_.live().setStatus("paused");
    show(hurried ? kRest.zero() : kRest);
    link_.live().takeBreak();
}

void Viewer::show(std::chrono::milliseconds wait) {
    link_.hold(wait);
    shownAt_ = std::chrono::steady_clock::now();
}

}  // namespace inkey::native
