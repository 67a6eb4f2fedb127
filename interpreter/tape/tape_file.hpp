// The bytes of .tap and .tzx files.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/tape/blocks.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::tape {

constexpr std::size_t kMaxBlockSize = 65533;
constexpr std::size_t kMaxBlocks = 20000;

struct TapeFile {
    Tape tape;               ///< The blocks up to any damage.
    bool cutInData = false;  ///< The last block stands for one that is cut short: it is empty, and not intact.
    std::string damage;      ///< Why reading stopped early, with the block's number; empty if it did not.
    /// How many blocks of a .tzx are more than the ROM can save: notes, tones, recordings and turbo timings.
    int specialBlocks = 0;
    std::size_t wholeSize = 0;  ///< How many of the file's bytes come before the damage.

    std::size_t wholeBlocks() const { return tape.size() - (cutInData ? 1 : 0); }
};

/// A header and its data, as SAVE ... CODE writes them.
Tape codeTape(std::string name, std::uint16_t address, std::string bytes);

/// From a block as it is heard: its flag, its data and its checksum. There is at least one byte.
Block blockOf(std::string_view bytes);
/// The other way. Throws std::length_error for a block longer than kMaxBlockSize.
std::string bytesOf(const Block& block);

std::optional<Format::Id> tapeFormatOfBytes(std::string_view bytes);

/// Anything without the signature of a .tzx is read as a .tap.
TapeFile decodeTape(std::string_view bytes);

/// Throws std::length_error for a block longer than kMaxBlockSize.
std::string encodeTape(const Tape& tape, Format::Id format = Format::tap);

}  // namespace inkey::tape
