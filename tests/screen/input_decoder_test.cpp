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
    CHECK(decodesTo("\x1b\x1b[A", {Command::breakKey, KeyDown{key::kUp}}));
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
