#include "screen/window/controls.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

#include "screen/window/window.hpp"

namespace inkey::screen {
namespace {

using HostKey = Controls::HostKey;

struct Player {
    Controls::Request down(HostKey code, char32_t text = 0, bool control = false) {
        controls.keyDown(code, control, false);
        if (text != 0) controls.type(text);
        return controls.takeRequest();
    }

    void up(HostKey code) { controls.keyUp(code); }
    bool gave(const std::vector<Event>& expected) { return controls.takeEvents() == expected; }

    Controls controls;
};

}  // namespace

TEST_CASE("with no display there is no window") {
    unsetenv("DISPLAY");
    CHECK_FALSE(openWindow());
}

TEST_CASE_FIXTURE(Player, "a key comes up as what it went down as, even after Shift is let go") {
    down(HostKey::LShift);
    down(HostKey::Num3, U'£');
    up(HostKey::LShift);
    up(HostKey::Num3);
    CHECK(gave({KeyDown{key::kCapsShift}, KeyDown{96}, KeyUp{key::kCapsShift}, KeyUp{96}}));
}

TEST_CASE_FIXTURE(Player, "ENTER is one key, and its auto-repeat is marked") {
    down(HostKey::Enter, U'\r');
    down(HostKey::Enter, U'\r');
    up(HostKey::Enter);
    CHECK(gave({KeyDown{key::kEnter}, KeyDown{key::kEnter, true}, KeyUp{key::kEnter}}));
}

TEST_CASE_FIXTURE(Player, "a held key that starts to type something else lets the first go") {
    down(HostKey::A, U'a');
    down(HostKey::A, U'A');
    CHECK(gave({KeyDown{'a'}, KeyUp{'a'}, KeyDown{'A'}}));
}

TEST_CASE_FIXTURE(Player, "composed text is a tap") {
    controls.type(U'^');
    CHECK(gave({KeyDown{94}, KeyUp{94}}));
}

TEST_CASE_FIXTURE(Player, "arrows steer the joystick, and losing focus lets go of everything") {
    down(HostKey::Left);
    CHECK(gave({KeyDown{key::kLeft}, Joystick{joystick::kLeft}}));
    controls.releaseAll();
    CHECK(gave({KeyUp{key::kLeft}, Joystick{0}}));
}

TEST_CASE_FIXTURE(Player, "a gamepad is the joystick") {
    controls.moveStick(sf::Joystick::Axis::Y, -100);
    controls.setButton(3, true);
    controls.moveStick(sf::Joystick::Axis::Y, -10);
    CHECK(gave({Joystick{joystick::kUp}, Joystick{joystick::kUp | joystick::kFire}, Joystick{joystick::kFire}}));
}

TEST_CASE_FIXTURE(Player, "Ctrl-V pastes and types nothing, but other letters work beside Ctrl") {
    CHECK(down(HostKey::V, 22, true) == Controls::Request::paste);
    down(HostKey::M, 13, true);
    CHECK(gave({KeyDown{'m'}}));
}

TEST_CASE_FIXTURE(Player, "F4 is CAPS LOCK") {
    down(HostKey::F4, 0);
    CHECK(gave({KeyDown{key::kCapsLock}}));
}

TEST_CASE_FIXTURE(Player, "commands do not repeat") {
    down(HostKey::Escape, 27);
    down(HostKey::Escape, 27);
    CHECK(gave({Command::breakKey}));
}

}  // namespace inkey::screen
