// The forty keys, in eight half-rows of five, and which of them go down to type each character.
#pragma once

#include <cstdint>
#include <vector>

#include "screen/display/key.hpp"

namespace inkey::spectrum {

struct Keys {
    std::vector<screen::Key> down;
    std::uint8_t joystick = 0;

    /// Five bits, with a zero for a key that is down. Each zero bit of `selection` takes in a half-row.
    int halfRows(int selection) const;

    bool operator==(const Keys&) const = default;
};

/// What the key that types this would type with no shift, or zero.
screen::Key unshifted(screen::Key key);

}  // namespace inkey::spectrum
