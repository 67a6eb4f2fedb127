// Keys that come with the names of a web page's KeyboardEvent, as they do from inkey's pages and an editor's panel.
#pragma once

#include "screen/display/held_keys.hpp"

namespace inkey::screen {

struct WebKeys {
    /// `name` is what the key means, such as "A" or "ArrowUp". Gives whether it means anything here.
    bool press(const std::string& holder, const std::string& name);
    void release(const std::string& holder) { held.release(holder); }
    void releaseAll() { held.releaseAll(); }
    void paste(std::string text) { held.add(Paste{std::move(text)}); }

    HeldKeys held;
};

}  // namespace inkey::screen
