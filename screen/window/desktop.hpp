#pragma once

#include <SFML/System/Vector2.hpp>
#include <SFML/Window/WindowHandle.hpp>
#include <chrono>
#include <cstdint>
#include <memory>

namespace inkey::screen {

/// What SFML cannot do: find out safely whether a window can be opened, sleep until a key or a timeout, and learn
/// that the window has been uncovered or taken away. Each system has a file that provides it.
class Desktop {
public:
    enum class News : std::uint8_t { nothing, input, uncovered, signal };
    /// Thrown by any call on the desktop or on SFML's window once either has gone. Neither may be used again.
    struct Lost {};

    /// Null unless a display answers, in full colour and with OpenGL.
    static std::unique_ptr<Desktop> open();

    Desktop() = default;
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    virtual ~Desktop() = default;

    /// Of all its monitors together.
    virtual sf::Vector2u size() const = 0;
    virtual void watch(sf::WindowHandle window) = 0;
    virtual News wait(std::chrono::milliseconds timeout) = 0;
};

}  // namespace inkey::screen
