#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/runtime/system_variables.hpp"
#include "screen/display/layout.hpp"

namespace inkey::runtime {

/// The 64K. Addresses wrap and the ROM ignores writes, so no POKEd pointer can lead outside it.
class Memory {
public:
    static constexpr int kSize = 65536;

    std::uint8_t byte(int address) const { return bytes_[static_cast<Address>(address)]; }
    int word(int address) const { return byte(address) + 256 * byte(address + 1); }
    bool is(Flag flag) const { return (byte(flag.address) & flag.mask) != 0; }

    void setByte(int address, int value) {
        if (static_cast<Address>(address) >= kDisplayAddress) bytes_[static_cast<Address>(address)] = value;
    }
    void setWord(int address, int value) {
        setByte(address, value);
        setByte(address + 1, value >> 8);
    }
    /// Changes only the bits that are set in `mask`.
    void setBits(int address, int mask, int value) { setByte(address, (byte(address) & ~mask) | (value & mask)); }
    void set(Flag flag, bool on) { setBits(flag.address, flag.mask, on ? 0xFF : 0); }

    std::string read(int address, std::size_t length) const {
        std::string bytes(length, '\0');
        for (char& next : bytes) next = static_cast<char>(byte(address++));
        return bytes;
    }
    void write(int address, std::string_view bytes) {
        for (const char next : bytes) setByte(address++, next);
    }

    /// With no protection for the ROM: the caller keeps inside the 64K.
    std::uint8_t* at(Address address) { return &bytes_[address]; }
    screen::DisplayView display() const {
        return screen::DisplayView(&bytes_[kDisplayAddress], screen::kDisplayBytes);
    }

    bool operator==(const Memory&) const = default;

private:
    /// Not in line, so that a machine is small enough for any stack.
    std::vector<std::uint8_t> bytes_ = std::vector<std::uint8_t>(kSize);
};

}  // namespace inkey::runtime
