#include "screen/terminal/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "screen/terminal/ansi.hpp"
#include "screen/terminal/input_decoder.hpp"
#include "screen/terminal/plain_grid.hpp"
#include "screen/terminal/tty.hpp"

namespace inkey::screen {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// It goes by the locale's name, as tmux does: over ssh the locale itself is often not installed.
bool takesUtf8() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"})
        if (const char* locale = std::getenv(variable); locale != nullptr && *locale != 0)
            return std::ranges::any_of(std::array{"UTF", "utf"},
                                       [&](const char* mark) { return std::strstr(locale, mark) != nullptr; });
    return true;
}

class Terminal final : public Console {
public:
    explicit Terminal(std::unique_ptr<Tty> tty) : tty_(std::move(tty)) { refresh(); }

    void show(const Picture& picture) override {
        stale_ |= picture_ != picture;
        picture_ = picture;
        refresh();
    }

    void setTitle(std::string_view title) override {
        if (title_ == title) return;
        title_ = title;
        stale_ = true;
        sendTitle();
    }

    void setCharacters(const CharacterSet& characters) override {
        if (characters_ == characters) return;
        characters_ = characters;
        reader_ = CellReader(characters);
        stale_ = true;
    }

    std::vector<Event> wait(std::chrono::milliseconds timeout) override {
        const Clock::time_point deadline = Clock::now() + timeout;
        refresh();
        while (true) {
            const Tty::Input input = tty_->read(timeUntil(std::min(deadline, giveUpTime())));
            if (input.kind == Tty::Input::Kind::hungUp) return {Command::quit};
            if (input.kind == Tty::Input::Kind::signal) return {};
            std::vector<Event> events = decode(input.bytes);
            if (!events.empty() || Clock::now() >= deadline) return events;
        }
    }

    bool reportsReleases() const override { return decoder_.hasReleases(); }

private:
    using Clock = std::chrono::steady_clock;

    static std::chrono::milliseconds timeUntil(Clock::time_point time) {
        return std::chrono::ceil<std::chrono::milliseconds>(std::max(time - Clock::now(), Clock::duration::zero()));
    }

    Clock::time_point giveUpTime() const {
        const auto patience = decoder_.patience();
        return patience ? lastInput_ + *patience : Clock::time_point::max();
    }

    std::vector<Event> decode(std::string_view bytes) {
        if (bytes.empty() && Clock::now() >= giveUpTime()) return decoder_.giveUp();
        if (!bytes.empty()) lastInput_ = Clock::now();
        std::vector<Event> events = decoder_.feed(bytes);
        if (decoder_.hasReleases() && !std::exchange(reportsFocus_, true)) tty_->reportFocus();
        for (const char control : decoder_.takeControls()) tty_->raiseFor(control);
        return events;
    }

    void sendTitle() {
        if (!title_.empty())
            tty_->write(fmt::format("\x1b]2;{}\a", takesUtf8_ ? safeText(title_) : inAscii(title_)));
    }

    void refresh() {
        if (tty_->claim()) {
            shown_.clear();
            stale_ = true;
            sendTitle();
            decoder_.releaseAll();
            reportsFocus_ = false;
        }
        if (!picture_ || !std::exchange(stale_, false)) return;
        TileGrid grid = composeGrid(*picture_, reader_, tty_->size(), title_);
        if (!takesColour_) grid = withoutColour(std::move(grid));
        if (!takesUtf8_) grid = inAscii(std::move(grid));
        tty_->write(ansiUpdate(shown_, grid));
        shown_ = std::move(grid);
    }

    std::unique_ptr<Tty> tty_;
    bool takesColour_ = environment("NO_COLOR").empty();
    bool takesUtf8_ = takesUtf8();
    InputDecoder decoder_;
    bool reportsFocus_ = false;
    Clock::time_point lastInput_;
    CharacterSet characters_;
    CellReader reader_;
    std::optional<Picture> picture_;
    std::string title_;
    TileGrid shown_;
    bool stale_ = true;
};

}  // namespace

std::unique_ptr<Console> openTerminal() {
    if (environment("TERM") == "dumb") return nullptr;
    std::unique_ptr<Tty> tty = Tty::open();
    if (!tty) return nullptr;
    return std::make_unique<Terminal>(std::move(tty));
}

}  // namespace inkey::screen
