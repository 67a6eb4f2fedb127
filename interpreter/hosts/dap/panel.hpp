// A console that is a panel in the editor: pictures go out as events, and keys come in as requests.
#pragma once

#include <chrono>

#include "interpreter/hosts/dap/client.hpp"
#include "interpreter/runtime/machine.hpp"
#include "screen/display/web_keys.hpp"

namespace inkey::dap {

class Panel final : public screen::Console {
public:
    explicit Panel(Client& client) : client_(client) {}

    void show(const screen::Picture& picture) override;
    void setTitle(std::string_view title) override { wanted_.title = title; }
    void setCharacters(const screen::CharacterSet& characters) override { wanted_.characters = characters; }
    /// It also ends when a request arrives, which may be a key.
    std::vector<screen::Event> wait(std::chrono::milliseconds timeout) override;
    bool reportsReleases() const override { return true; }

    /// Sends the machine's screen, however recently another was sent.
    void showAtOnce(const runtime::Machine& machine);
    /// The answer to an inkey/screen request, for which there need be no panel.
    static Json screenOf(const runtime::Machine& machine, std::string title);

    screen::WebKeys keys;
    bool isHurried = false;  ///< Requests have arrived already, so there is to be no waiting.

private:
    struct View {
        screen::Picture picture;
        screen::CharacterSet characters;
        std::string title;

        bool operator==(const View&) const = default;
    };

    static Json bodyOf(const View& view);
    void sendIfChanged();

    Client& client_;
    View wanted_;
    std::optional<View> sent_;
    std::chrono::steady_clock::time_point sentAt_;
};

}  // namespace inkey::dap
