#include "interpreter/hosts/dap/panel.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/view.hpp"
#include "screen/display/base64.hpp"

namespace inkey::dap {
namespace {

using std::chrono::steady_clock;

/// The editor may be at the far end of a slow link.
constexpr std::chrono::milliseconds kLeastGap{40};

}  // namespace

void Panel::show(const screen::Picture& picture) {
    wanted_.picture = picture;
    if (steady_clock::now() - sentAt_ >= kLeastGap) sendIfChanged();
}

void Panel::showAtOnce(const runtime::Machine& machine) {
    wanted_ = {runtime::pictureOf(machine), runtime::charactersOf(machine), wanted_.title};
    sendIfChanged();
}

std::vector<screen::Event> Panel::wait(std::chrono::milliseconds timeout) {
    // What is waiting to be sent goes out only when this returns.
    if (!isHurried && !keys.held.hasEvents() && !client_.hasNews())
        client_.connection.await(sent_ == wanted_ ? timeout : std::min(timeout, kLeastGap));
    return keys.held.takeEvents();
}

Json Panel::screenOf(const runtime::Machine& machine, std::string title) {
    return bodyOf({runtime::pictureOf(machine), runtime::charactersOf(machine), std::move(title)});
}

Json Panel::bodyOf(const View& view) {
    const screen::Image image = screen::render(view.picture);
    return {{"png", screen::encodeBase64(screen::encodePng(image))},
            {"width", image.width},
            {"height", image.height},
            {"text", screen::screenText(view.picture.display, screen::CellReader(view.characters))},
            {"title", view.title}};
}

void Panel::sendIfChanged() {
    if (std::exchange(sent_, wanted_) == wanted_) return;
    client_.event("inkey/screen", bodyOf(wanted_));
    sentAt_ = steady_clock::now();
}

}  // namespace inkey::dap
