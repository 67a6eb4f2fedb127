#include "interpreter/hosts/native/key_stream.hpp"

#include <utility>

#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/source/load.hpp"
#include "screen/display/characters.hpp"

namespace inkey::native {

void KeyStream::waitUntilReady() {
    constexpr int kNapMilliseconds = 100;
    while (keys_.empty() && !hasEnded()) {
        read(kNapMilliseconds);
        if (whileWaiting_) whileWaiting_();
    }
}

std::optional<screen::Key> KeyStream::next() {
    waitUntilReady();
    if (keys_.empty() || system::interruptFlag()) return std::nullopt;
    const screen::Key key = keys_.front();
    keys_.pop_front();
    return key;
}

std::optional<std::string> KeyStream::nextLine() {
    std::optional<screen::Key> key = next();
    if (!key) return std::nullopt;
    std::string line;
    // What is kept of an endless line is still too long to be taken for a good one.
    for (; key && *key != screen::key::kEnter; key = next())
        if (line.size() <= source::kMaxLineSize) line += static_cast<char>(*key);
    return line;
}

bool KeyStream::isReady() {
    if (keys_.empty() && !hasEnded()) read(0);
    return !keys_.empty() || hasEnded();
}

bool KeyStream::hasEnded() const { return !readsInput_ || system::interruptFlag(); }

void KeyStream::read(int milliseconds) {
    if (!system::inputArrivesWithin(std::chrono::milliseconds(milliseconds))) return;
    const std::optional<std::string> bytes = system::readInput(4096);
    readsInput_ = bytes.has_value();
    for (const char byte : bytes.value_or("")) {
        partial_ += byte;
        if (std::ssize(partial_) < screen::utf8Length(partial_[0])) continue;
        for (const char32_t character : screen::decodeUtf8(std::exchange(partial_, {}))) receive(character);
    }
}

void KeyStream::receive(char32_t character) {
    const std::optional<screen::Key> key = screen::keyInText(character, std::exchange(previous_, character));
    if (!key) return;
    keys_.push_back(*key);
    if (onArrival) onArrival(*key);
}

}  // namespace inkey::native
