// The desktop as a second connection to the X server.
#include "screen/window/desktop.hpp"

// After the project's header, since Xlib defines macros such as None and Status.
#include <GL/glx.h>
#include <X11/Xlib.h>
#include <poll.h>

#include <algorithm>
#include <array>

namespace inkey::screen {
namespace {

constexpr int kFullColourDepth = 24;

class XDesktop final : public Desktop {
public:
    explicit XDesktop(::Display* display) : display_(display) {}
    ~XDesktop() override { XCloseDisplay(display_); }

    bool suitsSfml() const {
        if (DefaultDepth(display_, DefaultScreen(display_)) < kFullColourDepth) return false;
        if (!glXQueryExtension(display_, nullptr, nullptr)) return false;
        std::array<int, 3> wanted{GLX_RGBA, GLX_DOUBLEBUFFER, None};
        XVisualInfo* visual = glXChooseVisual(display_, DefaultScreen(display_), wanted.data());
        if (visual == nullptr) return false;
        XFree(visual);
        return true;
    }

    sf::Vector2u size() const override {
        const int screen = DefaultScreen(display_);
        return sf::Vector2u(sf::Vector2i(DisplayWidth(display_, screen), DisplayHeight(display_, screen)));
    }

    void watch(sf::WindowHandle window) override {
        window_ = window;
        XSelectInput(display_, window, KeyPressMask | KeyReleaseMask | ExposureMask | StructureNotifyMask);
        XSync(display_, False);
    }

    News wait(std::chrono::milliseconds timeout) override {
        pollfd socket{.fd = ConnectionNumber(display_), .events = POLLIN};
        if (XPending(display_) == 0 && poll(&socket, 1, static_cast<int>(timeout.count())) < 0) return News::signal;
        News news = News::nothing;
        while (XPending(display_) > 0) {
            XEvent event;
            XNextEvent(display_, &event);
            if (event.type == DestroyNotify && event.xdestroywindow.window == window_) throw Lost{};
            news = std::max(news, event.type == Expose ? News::uncovered : News::input);
        }
        return news;
    }

private:
    ::Display* display_;
    sf::WindowHandle window_ = 0;
};

}  // namespace

std::unique_ptr<Desktop> Desktop::open() {
    ::Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) return nullptr;
    auto desktop = std::make_unique<XDesktop>(display);
    if (!desktop->suitsSfml()) return nullptr;
    // Xlib's own handlers end the process, with the run's files unwritten. So does it if the second one returns.
    XSetErrorHandler([](::Display*, XErrorEvent*) { return 0; });
    XSetIOErrorHandler([](::Display*) -> int { throw Lost{}; });
    return desktop;
}

}  // namespace inkey::screen
