#include "screen/window/x_connection.hpp"

#include <GL/glx.h>
#include <X11/Xlib.h>
#include <poll.h>

#include <algorithm>
#include <array>

namespace inkey::screen {
namespace {

class XlibConnection final : public XConnection {
public:
    explicit XlibConnection(::Display* display) : display_(display) {}
    ~XlibConnection() override { XCloseDisplay(display_); }

    bool offersOpenGl() const {
        if (!glXQueryExtension(display_, nullptr, nullptr)) return false;
        std::array<int, 3> wanted{GLX_RGBA, GLX_DOUBLEBUFFER, None};
        XVisualInfo* visual = glXChooseVisual(display_, DefaultScreen(display_), wanted.data());
        if (visual == nullptr) return false;
        XFree(visual);
        return true;
    }

    void watch(unsigned long window) override {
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
            news = std::max(news, event.type == Expose ? News::uncovered : News::input);
        }
        return news;
    }

private:
    ::Display* display_;
};

}  // namespace

std::unique_ptr<XConnection> XConnection::open() {
    ::Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) return nullptr;
    auto connection = std::make_unique<XlibConnection>(display);
    if (!connection->offersOpenGl()) return nullptr;
    return connection;
}

}  // namespace inkey::screen
