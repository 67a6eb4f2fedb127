// What must be in memory before a program's first line runs, and where in a 48K Spectrum such things may go.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/tape/symbols.hpp"

namespace inkey::tape {

constexpr std::size_t kScreenAddress = 16384;
constexpr std::size_t kCharsAddress = 23606;  ///< The system variable that points 256 bytes below the font.
constexpr std::size_t kProgramStart = 23755;
constexpr std::size_t kUsualRamtop = 65367;
constexpr std::size_t kMemorySize = 65536;
/// What the ROM needs above a program to load it and start it.
constexpr std::size_t kWorkingRoom = 112;
/// What that leaves for a program and its variables.
constexpr std::size_t kRoomIn48K = kUsualRamtop - kProgramStart - kWorkingRoom;

/// A screen, a font, UDGs or a block of code.
struct Part {
    std::string file;  ///< For messages.
    std::string name;  ///< On a tape.
    std::size_t address = 0;
    std::string bytes;
    bool isForLoader = true;  ///< If not, the game loads it, and the loader only makes room.

    std::size_t end() const { return address + bytes.size(); }
    bool overlaps(std::size_t first, std::size_t past) const { return address < past && first < end(); }
    bool isScreen() const;
    /// Its file, its size and its addresses.
    std::string describe() const;
    bool operator==(const Part&) const = default;
};

struct Preload {
    std::vector<Part> parts;           ///< No two overlap.
    std::optional<std::size_t> chars;  ///< For CHARS, if one of them is a font.
    Symbols symbols;

    /// The part that BASIC has to stay below, if any.
    const Part* lowestAboveBasic() const;
    std::size_t ramtop() const { return lowestAboveBasic() ? lowestAboveBasic()->address - 1 : kUsualRamtop; }

    /// Both throw std::length_error, with the sizes.
    void add(Part part);
    /// For `size` bytes of BASIC, which the message calls `what`.
    void checkRoom(std::size_t size, std::string_view what) const;
};

}  // namespace inkey::tape
