// The desktop where there is no X server, as on macOS. One is always there, and its events have to be looked for.
#include <poll.h>

#include <SFML/Window/VideoMode.hpp>
#include <algorithm>

#include "screen/window/desktop.hpp"
#include "screen/window/sfml_versions.hpp"

namespace inkey::screen {
namespace {

constexpr std::chrono::milliseconds kLongestNap{8};

class PolledDesktop final : public Desktop {
public:
    sf::Vector2u size() const override { return sfml::sizeOf(sf::VideoMode::getDesktopMode()); }
    void watch(sf::WindowHandle /*window*/) override {}

    News wait(std::chrono::milliseconds timeout) override {
        const int nap = static_cast<int>(std::min(timeout, kLongestNap).count());
        return poll(nullptr, 0, nap) < 0 ? News::signal : News::nothing;
    }
};

}  // namespace

std::unique_ptr<Desktop> Desktop::open() { return std::make_unique<PolledDesktop>(); }

}  // namespace inkey::screen
