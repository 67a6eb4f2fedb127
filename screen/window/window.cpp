#include "screen/window/window.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <algorithm>
#include <cmath>
#include <utility>

#include "screen/window/controls.hpp"
#include "screen/window/desktop.hpp"
#include "screen/window/drivers.hpp"
#include "screen/window/sfml_versions.hpp"

namespace inkey::screen {
namespace {

using std::chrono::milliseconds;

/// Keys wake the window at once. The close button and a gamepad do not, and have to be looked for.
constexpr milliseconds kIdleNap{100};
constexpr milliseconds kGamepadNap{8};
/// SFML's copy of an event may arrive just after the one that woke us.
constexpr milliseconds kNapAfterNews{1};

/// SFML learns of monitors from RANDR, which a remote X server may lack.
bool monitorIsKnown() { return sfml::sizeOf(sf::VideoMode::getDesktopMode()).x != 0; }

unsigned scaleToSuit(sf::Vector2u monitor) {
    return std::max(1U, std::min(monitor.x / kImageWidth, monitor.y / kImageHeight) * 3 / 4);
}

/// A whole number wherever the screen fits at all, so that every pixel is the same size. The border gives way
/// first.
float scaleToFit(sf::Vector2f size) {
    const float fit = std::min(size.x / (kWidth + 2 * kCellSize), size.y / (kHeight + 2 * kCellSize));
    return fit < 1 ? fit : std::floor(fit);
}

bool gamepadConnected() {
    for (unsigned gamepad = 0; gamepad < sf::Joystick::Count; ++gamepad)
        if (sf::Joystick::isConnected(gamepad)) return true;
    return false;
}

std::string clipboardText() {
    std::string text;
    for (const char32_t codePoint : sf::Clipboard::getString()) text += encodeUtf8(codePoint);
    return text;
}

class Window {
public:
    Window(std::unique_ptr<Desktop> desktop, std::optional<unsigned> scale)
        : desktop_(std::move(desktop)), scale_(scale) {
        create();
        sfml::resize(texture_, {kImageWidth, kImageHeight});
    }

    void show(const Picture& picture) {
        if (picture_ == picture) return;
        picture_ = picture;
        texture_.update(reinterpret_cast<const std::uint8_t*>(render(picture).pixels.data()));
        redraw();
    }

    void setTitle(std::string_view title) {
        const std::u32string text = printable(title);
        const sf::String wanted = sf::String::fromUtf32(text.begin(), text.end());
        if (std::exchange(title_, wanted) != wanted) window_.setTitle(title_);
    }

    std::vector<Event> wait(milliseconds timeout) {
        const auto deadline = std::chrono::steady_clock::now() + timeout;
        for (milliseconds nap{0};;) {
            const Desktop::News news = desktop_->wait(nap);
            if (news == Desktop::News::uncovered) stale_ = true;
            std::vector<Event> events = collectEvents();
            const auto left = std::chrono::ceil<milliseconds>(deadline - std::chrono::steady_clock::now());
            if (!events.empty() || left.count() <= 0 || news == Desktop::News::signal) return events;
            nap = std::min(left, nextNap(news));
        }
    }

private:
    void create() {
        const sf::Vector2u monitor =
            monitorIsKnown() ? sfml::sizeOf(sf::VideoMode::getDesktopMode()) : desktop_->size();
        const unsigned scale = scale_.value_or(scaleToSuit(monitor));
        if (!fullScreen_)
            window_.create(sfml::videoMode({kImageWidth * scale, kImageHeight * scale}), title_);
        else if (monitorIsKnown())
            sfml::createFullScreen(window_, title_);
        else
            window_.create(sfml::videoMode(monitor), title_, sf::Style::None);
        window_.setMouseCursorVisible(!fullScreen_);
        keepWithin(monitor);
        desktop_->watch(sfml::handleOf(window_));
        stale_ = true;
    }

    /// Where no window manager places it, SFML may leave the window hanging over an edge.
    void keepWithin(sf::Vector2u monitor) {
        const sf::Vector2i spare = sf::Vector2i(monitor) - sf::Vector2i(window_.getSize());
        if (!monitorIsKnown() || (!fullScreen_ && window_.getPosition().y > spare.y))
            window_.setPosition({std::max(0, spare.x / 2), std::max(0, spare.y / 2)});
    }

    void toggleFullScreen() {
        fullScreen_ = !fullScreen_;
        controls_.releaseAll();
        create();
    }

    /// Naps double from the shortest after any news, so a late copy of an event is never long unseen.
    milliseconds nextNap(Desktop::News news) {
        const milliseconds longest = gamepadConnected() ? kGamepadNap : kIdleNap;
        nap_ = news == Desktop::News::nothing ? std::min(nap_ * 2, longest) : kNapAfterNews;
        return nap_;
    }

    std::vector<Event> collectEvents() {
        const sf::Vector2u size = window_.getSize();
        while (sfml::passEvent(window_, controls_)) {
            const Controls::Request request = controls_.takeRequest();
            if (request == Controls::Request::paste) controls_.add(Paste{clipboardText()});
            if (request == Controls::Request::toggleFullScreen) toggleFullScreen();
        }
        if (stale_ || window_.getSize() != size) redraw();
        return controls_.takeEvents();
    }

    void redraw() {
        if (!picture_) return;
        stale_ = false;
        const sf::Vector2f size(window_.getSize());
        const float scale = scaleToFit(size);
        sf::Sprite sprite(texture_);
        sprite.setScale({scale, scale});
        sprite.setPosition(
            {std::floor((size.x - kImageWidth * scale) / 2), std::floor((size.y - kImageHeight * scale) / 2)});
        const Rgba border = paletteColour(picture_->border);
        window_.setView(sf::View(sf::FloatRect({0, 0}, size)));
        window_.clear({border.red, border.green, border.blue});
        window_.draw(sprite, sf::BlendNone);
        window_.display();
    }

    std::unique_ptr<Desktop> desktop_;
    std::optional<unsigned> scale_;
    sf::RenderWindow window_;
    sf::Texture texture_;
    sf::String title_ = "inkey";
    Controls controls_;
    std::optional<Picture> picture_;
    milliseconds nap_ = kNapAfterNews;
    bool fullScreen_ = false;
    bool stale_ = true;
};

/// Even destroying it would call on its display.
const Window* lostWindow = nullptr;

/// Outlives the window's display, so that the run can end as if the window had been closed.
class SurvivingWindow final : public Console {
public:
    explicit SurvivingWindow(std::unique_ptr<Window> window) : window_(std::move(window)) {}

    /// A loss that SFML's destructors were the first to meet could not be caught.
    ~SurvivingWindow() override { wait(milliseconds{0}); }

    void show(const Picture& picture) override {
        unlessLost([&] { window_->show(picture); });
    }

    void setTitle(std::string_view title) override {
        unlessLost([&] { window_->setTitle(title); });
    }

    std::vector<Event> wait(milliseconds timeout) override {
        std::vector<Event> events{Command::quit};
        unlessLost([&] { events = window_->wait(timeout); });
        return events;
    }

    bool reportsReleases() const override { return true; }

private:
    template <typename Use>
    void unlessLost(Use use) {
        try {
            if (window_) use();
        } catch (const Desktop::Lost&) {
            lostWindow = window_.release();
        }
    }

    std::unique_ptr<Window> window_;
};

}  // namespace

std::unique_ptr<Console> openWindow(std::optional<unsigned> scale) {
    // SFML aborts if it cannot reach a display, so nothing of it may be touched before this has answered.
    std::unique_ptr<Desktop> desktop = [] {
        const MutedErrors muted;
        return Desktop::open();
    }();
    if (!desktop) return nullptr;
    sf::err().rdbuf(nullptr);  // Its warnings are of things that inkey does not use, such as vertical sync.
    return std::make_unique<SurvivingWindow>(std::make_unique<Window>(std::move(desktop), scale));
}

bool windowWasLost() { return lostWindow != nullptr; }

std::string_view whyNoWindow() { return "no display answers in full colour and with OpenGL"; }

}  // namespace inkey::screen
