#include "interpreter/driver/input.hpp"

#include <fmt/format.h>

#include "interpreter/driver/user_error.hpp"
#include "interpreter/runtime/run.hpp"
#include "screen/display/characters.hpp"

namespace inkey::driver {

std::deque<screen::Key> parseKeys(std::string_view text) {
    const std::u32string characters = screen::decodeUtf8(text);
    std::deque<screen::Key> keys;
    for (std::size_t at = 0; at < characters.size(); ++at) {
        const bool isEnter = characters.compare(at, 2, U"\\n") == 0;
        const std::optional<screen::Key> key = isEnter ? screen::key::kEnter : screen::keyFor(characters[at]);
        if (!key)
            throw UserError(fmt::format("a Spectrum has no key for character {} of the keys (U+{:04X})", at + 1,
                                        static_cast<unsigned>(characters[at])));
        keys.push_back(*key);
        if (isEnter) ++at;
    }
    return keys;
}

void apply(runtime::Machine& machine, const Input& input) {
    switch (input.kind) {
    case Input::Kind::press: return runtime::pressKey(machine, input.code);
    case Input::Kind::release: return runtime::releaseKey(machine, input.code);
    case Input::Kind::type: return runtime::typeKey(machine, input.code);
    case Input::Kind::joystick: machine.keys.joystick = input.code; return;
    case Input::Kind::breakKey: return runtime::pressBreak(machine);
    }
}

}  // namespace inkey::driver
