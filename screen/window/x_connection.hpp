#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

namespace inkey::screen {

/// A second connection to the X server, for what SFML cannot do: find out safely whether a window can be opened,
/// sleep until a key or a timeout, and learn that the window has been uncovered.
class XConnection {
public:
    enum class News : std::uint8_t { nothing, input, uncovered, signal };

    /// Null unless a display answers and offers OpenGL.
    static std::unique_ptr<XConnection> open();

    XConnection() = default;
    XConnection(const XConnection&) = delete;
    XConnection& operator=(const XConnection&) = delete;
    virtual ~XConnection() = default;

    virtual void watch(unsigned long window) = 0;
    virtual News wait(std::chrono::milliseconds timeout) = 0;
};

}  // namespace inkey::screen
