// Keys from UTF-8 text that arrives on standard input, perhaps slowly.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "interpreter/driver/plain_run.hpp"
#include "screen/display/key.hpp"

namespace inkey::native {

class KeyStream final : public driver::KeySource {
public:
    /// `first` comes before anything is read. `whileWaiting` is called several times a second during a wait.
    KeyStream(bool readsInput, std::deque<screen::Key> first, std::function<void()> whileWaiting = {})
        : readsInput_(readsInput), keys_(std::move(first)), whileWaiting_(std::move(whileWaiting)) {}

    /// Nothing means that the text has ended, or Ctrl-C. Characters that a Spectrum lacks are passed over.
    std::optional<screen::Key> next() override;
    void waitUntilReady();
    /// Less its ENTER.
    std::optional<std::string> nextLine();
    bool isReady() override;
    void putBack(const std::deque<screen::Key>& keys) override {
        keys_.insert(keys_.begin(), keys.begin(), keys.end());
    }
    /// Those that have arrived and have not been asked for.
    const std::deque<screen::Key>& unused() const { return keys_; }

    /// If set, it is told of each key that arrives on standard input.
    std::function<void(screen::Key)> onArrival;

private:
    bool hasEnded() const;
    void read(int milliseconds);
    void receive(char32_t character);

    bool readsInput_;
    std::deque<screen::Key> keys_;
    std::function<void()> whileWaiting_;
    std::string partial_;
    char32_t previous_ = 0;
};

}  // namespace inkey::native
