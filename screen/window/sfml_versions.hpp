// All that differs between SFML 2 and SFML 3.
#pragma once

#include <SFML/Audio/SoundStream.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Event.hpp>

#include "screen/window/controls.hpp"
#include "screen/window/drivers.hpp"

namespace inkey::screen::sfml {

#if SFML_VERSION_MAJOR >= 3

inline sf::VideoMode videoMode(sf::Vector2u size) { return sf::VideoMode(size); }
inline sf::Vector2u sizeOf(const sf::VideoMode& mode) { return mode.size; }
inline void resize(sf::Texture& texture, sf::Vector2u size) { texture = sf::Texture(size); }
inline sf::WindowHandle handleOf(const sf::Window& window) { return window.getNativeHandle(); }

inline void createFullScreen(sf::Window& window, const sf::String& title) {
    window.create(sf::VideoMode::getDesktopMode(), title, sf::State::Fullscreen);
}

/// Gives false if there was no event.
inline bool passEvent(sf::Window& window, Controls& controls) {
    using In = sf::Event;
    const std::optional<In> event = window.pollEvent();
    if (!event) return false;
    if (const auto* key = event->getIf<In::KeyPressed>()) controls.keyDown(key->code, key->control, key->shift);
    if (const auto* key = event->getIf<In::KeyReleased>()) controls.keyUp(key->code);
    if (const auto* text = event->getIf<In::TextEntered>()) controls.type(text->unicode);
    if (const auto* stick = event->getIf<In::JoystickMoved>()) controls.moveStick(stick->axis, stick->position);
    if (const auto* pad = event->getIf<In::JoystickButtonPressed>()) controls.setButton(pad->button, true);
    if (const auto* pad = event->getIf<In::JoystickButtonReleased>()) controls.setButton(pad->button, false);
    if (event->is<In::JoystickDisconnected>() || event->is<In::FocusLost>()) controls.releaseAll();
    if (event->is<In::Closed>()) controls.add(Command::quit);
    return true;
}

class MonoStream : protected sf::SoundStream {
public:
    explicit MonoStream(unsigned sampleRate) { initialize(1, sampleRate, {sf::SoundChannel::Mono}); }
    /// Where there is no device, SFML 3 plays to one that discards the sound.
    static bool canPlay() { return true; }
};

#else

inline sf::VideoMode videoMode(sf::Vector2u size) { return {size.x, size.y}; }
inline sf::Vector2u sizeOf(const sf::VideoMode& mode) { return {mode.width, mode.height}; }
inline void resize(sf::Texture& texture, sf::Vector2u size) { texture.create(size.x, size.y); }
inline sf::WindowHandle handleOf(const sf::Window& window) { return window.getSystemHandle(); }

inline void createFullScreen(sf::Window& window, const sf::String& title) {
    window.create(sf::VideoMode::getDesktopMode(), title, sf::Style::Fullscreen);
}

/// Gives false if there was no event.
inline bool passEvent(sf::Window& window, Controls& controls) {
    sf::Event event{};
    if (!window.pollEvent(event)) return false;
    switch (event.type) {
    case sf::Event::KeyPressed: controls.keyDown(event.key.code, event.key.control, event.key.shift); break;
    case sf::Event::KeyReleased: controls.keyUp(event.key.code); break;
    case sf::Event::TextEntered: controls.type(event.text.unicode); break;
    case sf::Event::JoystickMoved: controls.moveStick(event.joystickMove.axis, event.joystickMove.position); break;
    case sf::Event::JoystickButtonPressed: controls.setButton(event.joystickButton.button, true); break;
    case sf::Event::JoystickButtonReleased: controls.setButton(event.joystickButton.button, false); break;
    case sf::Event::JoystickDisconnected:
    case sf::Event::LostFocus: controls.releaseAll(); break;
    case sf::Event::Closed: controls.add(Command::quit); break;
    default: break;
    }
    return true;
}

class MonoStream : protected sf::SoundStream {
public:
    explicit MonoStream(unsigned sampleRate) { initialize(1, sampleRate); }
    /// With no device a stream claims to play and spins. SFML 2 has no sound way to tell (a failed buffer's sample
    /// rate is uninitialised), so ask the OpenAL beneath it whether making the stream gave it a context.
    static bool canPlay() { return hasOpenAlContext(); }
};

#endif

}  // namespace inkey::screen::sfml
