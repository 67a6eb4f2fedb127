// Microsoft programs read keys in the order that they were typed, whether or not they are still down.
#pragma once

#include <string>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime::microsoft {

/// The most that an answer can hold, and the most keys that can be typed ahead.
constexpr std::size_t kLongestAnswer = 255;

/// Adds a newly pressed key to those typed ahead, before anything can forget it.
void collectKey(Machine& machine);

/// For INKEY$: the next key, or an empty string.
std::string pollTypedKey(Machine& machine);

/// For INPUT$: adds the keys typed so far to `keys`, and gives true once it has `count` of them.
bool takeTypedKeys(Machine& machine, std::string& keys, std::size_t count);

/// Edits the answer with the keys typed so far. Gives true at ENTER.
bool typeInto(Machine& machine, std::string& answer);

}  // namespace inkey::runtime::microsoft
