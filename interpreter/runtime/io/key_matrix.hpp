// Which of the forty keys go down to type each character.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "screen/display/key.hpp"

namespace inkey::runtime {

/// One bit a key: eight half-rows of five, in the order of the ports.
using KeyMatrix = std::uint64_t;
constexpr int kKeysInRow = 5;

KeyMatrix matrixOf(const std::vector<screen::Key>& keys);

/// The ROM reads a key only if no other is down with it, the shifts aside.
std::optional<screen::Key> soleKey(const std::vector<screen::Key>& keys);

/// The capital or digit on the key that types this, as KSTATE holds it.
int keyCap(screen::Key key);

}  // namespace inkey::runtime
