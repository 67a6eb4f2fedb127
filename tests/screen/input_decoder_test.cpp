#include "screen/terminal/input_decoder.hpp"

#include <doctest/doctest.h>

namespace inkey::screen {
namespace {

/// Also checks that the bytes mean the same when they come one at a time.
bool decodesTo(std::string_view bytes, const std::vector<Event>& expected) {
    InputDecoder decoder;
    std::vector<Event> trickled;
    for (const char byte : bytes)
        for (const Event& event : decoder.feed({&byte, 1})) trickled.push_back(event);
    return InputDecoder().feed(bytes) == expected && trickled == expected && !decoder.patience();
}

}  // namespace

TEST_CASE("typed characters are keys") {
    CHECK(decodesTo("a£\r\x7F", {KeyDown{'a'}, KeyDown{96}, KeyDown{key::kEnter}, KeyDown{key::kDelete}}));
    CHECK(decodesTo("\x03", {Command::quit}));
    CHECK(decodesTo("é\xFF\xE2z", {KeyDown{'z'}}));
}

TEST_CASE("the escape sequences of common terminals") {
    CHECK(decodesTo("\x1b[A\x1bOB\x1b[1;5C\x1b[D",
                    {KeyDown{key::kUp}, KeyDown{key::kDown}, KeyDown{key::kRight}, KeyDown{key::kLeft}}));
    CHECK(decodesTo("\x1b[H\x1b[1~\x1b[4~\x1b[3~",
                    {EditKey::home, EditKey::home, EditKey::end, EditKey::deleteForward}));
    CHECK(decodesTo("\x1bOQ\x1b[[B\x1b[24~", {Command::changeSpeed, Command::changeSpeed, Command::screenshot}));
    CHECK(decodesTo("\x1bOS\x1b[[D\x1b[14~",
                    {KeyDown{key::kCapsLock}, KeyDown{key::kCapsLock}, KeyDown{key::kCapsLock}}));
}

TEST_CASE("unknown and broken sequences type nothing") {
    CHECK(decodesTo("\x1b[99;1~\x1b[[Ax", {KeyDown{'x'}}));
    CHECK(decodesTo("\x1b[1\x03", {Command::quit}));
    InputDecoder decoder;
    CHECK(decoder.feed("\x1b[" + std::string(1000, '1')).empty());
    CHECK_FALSE(decoder.patience());
}

TEST_CASE("Esc is BREAK once it is plain that no sequence follows") {
    InputDecoder decoder;
    CHECK(decoder.feed("\x1b").empty());
    CHECK(decoder.patience());
    CHECK(decoder.giveUp() == std::vector<Event>{Command::breakKey});
    CHECK(decoder.feed("\x1b\x1b").empty());
    CHECK(decoder.giveUp() == std::vector<Event>{Command::breakKey});
}

TEST_CASE("Alt with a key is that key") {
    CHECK(decodesTo("\x1bp\x1b£\x1b\r\x1b\x1b[A\x1b[1;3B",
                    {KeyDown{'p'}, KeyDown{96}, KeyDown{key::kEnter}, KeyDown{key::kUp}, KeyDown{key::kDown}}));
    InputDecoder decoder;
    CHECK(decoder.feed("\x1bO").empty());
    CHECK(decoder.giveUp() == std::vector<Event>{KeyDown{'O'}});
}

TEST_CASE("kitty's reports are presses, repeats and releases") {
    CHECK(
        decodesTo("\x1b[112;;112u\x1b[112;1:2;112u\x1b[112;1:3u", {KeyDown{'p'}, KeyDown{'p', true}, KeyUp{'p'}}));
    // Shift comes up first.
    CHECK(decodesTo("\x1b[13;1:3u\x1b[57441;2u\x1b[50:34;2u\x1b[57441;1:3u\x1b[50;1:3u",
                    {KeyDown{key::kCapsShift}, KeyDown{'"'}, KeyUp{key::kCapsShift}, KeyUp{'"'}}));
    CHECK(decodesTo("\x1b[27u\x1b[27;1:2u\x1b[27;1:3u\x1b[Q\x1b[1;1:3Q\x1b[?31u",
                    {Command::breakKey, Command::changeSpeed}));
}

TEST_CASE("held arrows and Space are the joystick, until the terminal loses the keyboard") {
    CHECK(decodesTo("\x1b[32u\x1b[C\x1b[32;1:3u\x1b[O",
                    {KeyDown{' '}, Joystick{16}, KeyDown{key::kRight}, Joystick{17}, KeyUp{' '}, Joystick{1},
                     KeyUp{key::kRight}, Joystick{0}}));
}

TEST_CASE("releases are not counted on until the terminal has shown that it reports them") {
    InputDecoder decoder;
    CHECK(decoder.feed("p\x1b[A\x1b[27u\x1b[99;5u").size() == 3);
    CHECK(decoder.takeControls() == "\x03");
    CHECK_FALSE(decoder.hasReleases());
    decoder.feed("\x1b[1;1:3A");
    CHECK(decoder.hasReleases());
}

TEST_CASE("a bracketed paste is one event, whatever it holds") {
    CHECK(decodesTo("\x1b[200~10 CLS\r\x03\x1b[A\x1b[201~x", {Paste{"10 CLS\r\x03\x1b[A"}, KeyDown{'x'}}));
}

TEST_CASE("an endless paste is handed over in parts") {
    InputDecoder decoder;
    const std::string part(InputDecoder::kMaxPasteBytes, 'x');
    CHECK(decoder.feed("\x1b[200~" + part + "and the rest") == std::vector<Event>{Paste{part}});
    CHECK(decoder.giveUp() == std::vector<Event>{Paste{"and the rest"}});
}

}  // namespace inkey::screen
