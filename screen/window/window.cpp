#include "screen/window/window.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>
#include <algorithm>
#include <cmath>
#include <utility>

#include "screen/window/controls.hpp"
#include "screen/window/muted_errors.hpp"
#include "screen/window/x_connection.hpp"

namespace inkey::screen {
namespace {

using std::chrono::milliseconds;

/// Keys wake the window at once. The close button and a gamepad do not, and have to be looked for.
constexpr milliseconds kIdleNap{100};
constexpr milliseconds kGamepadNap{8};
/// SFML's copy of an event may arrive just after the one that woke us.
constexpr milliseconds kNapAfterNews{1};

sf::VideoMode windowedMode() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const unsigned fit = std::min(desktop.width / kImageWidth, desktop.height / kImageHeight);
    const unsigned scale = std::max(1U, fit * 3 / 4);
    return {kImageWidth * scale, kImageHeight * scale};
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

class Window final : public Console {
public:
    explicit Window(std::unique_ptr<XConnection> connection) : connection_(std::move(connection)) {
        create();
        texture_.create(kImageWidth, kImageHeight);
    }

    void show(const Picture& picture) override {
        if (picture_ == picture) return;
        picture_ = picture;
        texture_.update(reinterpret_cast<const sf::Uint8*>(render(picture).pixels.data()));
        redraw();
    }

    void setTitle(std::string_view title) override {
        const std::u32string text = printable(title);
        const sf::String wanted = sf::String::fromUtf32(text.begin(), text.end());
        if (std::exchange(title_, wanted) != wanted) window_.setTitle(title_);
    }

    std::vector<Event> wait(milliseconds timeout) override {
        const auto deadline = std::chrono::steady_clock::now() + timeout;
        for (milliseconds nap{0};;) {
            const XConnection::News news = connection_->wait(nap);
            if (news == XConnection::News::uncovered) stale_ = true;
            std::vector<Event> events = collectEvents();
            const auto left = std::chrono::ceil<milliseconds>(deadline - std::chrono::steady_clock::now());
            if (!events.empty() || left.count() <= 0 || news == XConnection::News::signal) return events;
            nap = std::min(left, nextNap(news));
        }
    }

    bool reportsReleases() const override { return true; }

private:
    void create() {
        if (fullScreen_)
            window_.create(sf::VideoMode::getDesktopMode(), title_, sf::Style::Fullscreen);
        else
            window_.create(windowedMode(), title_);
        window_.setMouseCursorVisible(!fullScreen_);
        keepOnDesktop();
        connection_->watch(window_.getSystemHandle());
        stale_ = true;
    }

    /// Where no window manager places it, SFML may leave the window hanging over the bottom edge.
    void keepOnDesktop() {
        const int room = static_cast<int>(sf::VideoMode::getDesktopMode().height - window_.getSize().y);
        const sf::Vector2i position = window_.getPosition();
        if (!fullScreen_ && position.y > room) window_.setPosition({position.x, room / 2});
    }

    void toggleFullScreen() {
        fullScreen_ = !fullScreen_;
        controls_.releaseAll();
        create();
    }

    /// Naps double from the shortest after any news, so a late copy of an event is never long unseen.
    milliseconds nextNap(XConnection::News news) {
        const milliseconds longest = gamepadConnected() ? kGamepadNap : kIdleNap;
        nap_ = news == XConnection::News::nothing ? std::min(nap_ * 2, longest) : kNapAfterNews;
        return nap_;
    }

    std::vector<Event> collectEvents() {
        for (sf::Event event{}; window_.pollEvent(event);) {
            if (event.type == sf::Event::Resized) stale_ = true;
            const Controls::Request request = controls_.handle(event);
            if (request == Controls::Request::paste) controls_.add(Paste{clipboardText()});
            if (request == Controls::Request::toggleFullScreen) toggleFullScreen();
        }
        if (stale_) redraw();
        return controls_.takeEvents();
    }

    void redraw() {
        if (!picture_) return;
        stale_ = false;
        const sf::Vector2f size(window_.getSize());
        const float scale = scaleToFit(size);
        sf::Sprite sprite(texture_);
        sprite.setScale(scale, scale);
        sprite.setPosition(std::floor((size.x - kImageWidth * scale) / 2),
                           std::floor((size.y - kImageHeight * scale) / 2));
        const Rgba border = paletteColour(picture_->border);
        window_.setView(sf::View(sf::FloatRect({0, 0}, size)));
        window_.clear({border.red, border.green, border.blue});
        window_.draw(sprite, sf::BlendNone);
        window_.display();
    }

    std::unique_ptr<XConnection> connection_;
    sf::RenderWindow window_;
    sf::Texture texture_;
    sf::String title_ = "inkey";
    Controls controls_;
    std::optional<Picture> picture_;
    milliseconds nap_ = kNapAfterNews;
    bool fullScreen_ = false;
    bool stale_ = true;
};

}  // namespace

std::unique_ptr<Console> openWindow() {
    // SFML aborts if it cannot reach a display, so nothing of it may be touched before this has answered.
    std::unique_ptr<XConnection> connection = [] {
        const MutedErrors muted;
        return XConnection::open();
    }();
    if (!connection) return nullptr;
    sf::err().rdbuf(nullptr);  // Its warnings are of things that inkey does not use, such as vertical sync.
    return std::make_unique<Window>(std::move(connection));
}

}  // namespace inkey::screen
