// What a page knows its game by, so that saves follow the game to a new address and a new version.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "interpreter/source/contents.hpp"

namespace inkey::page {

struct Identity {
    std::string declared;  ///< By an #inkey-game row.
    /// The lowest hashes of its statements and blocks. Two such samples overlap as much as their programs do.
    std::set<std::uint32_t> traits;
    /// The hashes of all that a player meets: its strings, its DATA and its other files. Games that are built on
    /// one engine differ in these.
    std::set<std::uint32_t> content;
};

/// `loaded` is the program as it was written, before any rewrite.
Identity identityOf(const source::Medium& medium, const source::Loaded& loaded);

}  // namespace inkey::page
