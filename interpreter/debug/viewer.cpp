#include "interpreter/debug/viewer.hpp"

namespace inkey::debug {
namespace {

/// A request that comes meanwhile has to wait for this long.
constexpr std::chrono::milliseconds kRest{15};

}  // namespace

Viewer::Viewer(screen::Console& console, Debugger& debugger, const session::RunOptions& options)
    : debugger_(debugger), live_(debugger.liveOn(console, options.file.filename(), options.speed)) {}

std::optional<Stop> Viewer::advance(Motion motion) {
    live_->setStatus({});
    if (std::optional<Stop> stop = debugger_.advance(*live_)) {
        live_->takeBreak();  // It came too late for this motion, and is not meant for the next.
        return stop;
    }
    // Going back and replaying show nothing by themselves.
    const bool isUnseen = goesBack(motion) || debugger_.isInThePast();
    if (isUnseen && std::chrono::steady_clock::now() - shownAt_ > session::Live::kLongestWait) show({});
    if (live_->takeBreak()) return debugger_.pause();
    return std::nullopt;
}

void Viewer::rest(bool hurried) {
    live_->setStatus("paused");
    show(hurried ? kRest.zero() : kRest);
    live_->takeBreak();
}

void Viewer::show(std::chrono::milliseconds wait) {
    live_->show(wait);
    shownAt_ = std::chrono::steady_clock::now();
}

}  // namespace inkey::debug
