#include "interpreter/dap/window.hpp"

namespace inkey::dap {
namespace {

/// A request that comes meanwhile has to wait for this long.
constexpr std::chrono::milliseconds kRest{15};

}  // namespace

Window::Window(screen::Console& console, debug::Debugger& debugger, const session::RunOptions& options)
    : debugger_(debugger), live_(debugger.liveOn(console, options.file.filename(), options.speed)) {}

std::optional<debug::Stop> Window::advance(debug::Motion motion) {
    live_->setStatus({});
    if (std::optional<debug::Stop> stop = debugger_.advance(*live_)) return stop;
    // Going back and replaying show nothing by themselves.
    const bool isUnseen = goesBack(motion) || debugger_.isInThePast();
    if (isUnseen && std::chrono::steady_clock::now() - shownAt_ > session::Live::kLongestWait) show({});
    if (live_->takeBreak()) return debugger_.pause();
    return std::nullopt;
}

void Window::rest(bool hurried) {
    live_->setStatus("paused");
    show(hurried ? kRest.zero() : kRest);
    live_->takeBreak();
}

void Window::show(std::chrono::milliseconds wait) {
    live_->show(wait);
    shownAt_ = std::chrono::steady_clock::now();
}

}  // namespace inkey::dap
