#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "screen/display/layout.hpp"

namespace inkey::spectrum {

using Address = std::uint16_t;

constexpr Address kDisplayAddress = 16384;
constexpr Address kAttributesAddress = 22528;

/// One bit of memory.
struct Flag {
    Address address;
    std::uint8_t mask;
};

/// The 64K, as four pages of 16K. Addresses wrap and the ROM ignores writes, so no pointer can lead outside it.
class Memory {
public:
    static constexpr int kSize = 65536;
    static constexpr int kPageSize = 16384;
    static constexpr int kBanks = 8;

    [[gnu::always_inline]] std::uint8_t byte(int address) const { return bytes_[indexOf(address)]; }
    [[gnu::always_inline]] int word(int address) const { return byte(address) + 256 * byte(address + 1); }
    [[gnu::always_inline]] bool is(Flag flag) const { return (byte(flag.address) & flag.mask) != 0; }

    [[gnu::always_inline]] void setByte(int address, int value) {
        if (static_cast<Address>(address) >= kDisplayAddress) bytes_[indexOf(address)] = value;
    }
    [[gnu::always_inline]] void setWord(int address, int value) {
        setByte(address, value);
        setByte(address + 1, value >> 8);
    }
    /// Changes only the bits that are set in `mask`.
    [[gnu::always_inline]] void setBits(int address, int mask, int value) {
        setByte(address, (byte(address) & ~mask) | (value & mask));
    }
    [[gnu::always_inline]] void set(Flag flag, bool on) { setBits(flag.address, flag.mask, on ? 0xFF : 0); }

    std::string read(int address, std::size_t length) const;
    void write(int address, std::string_view bytes);

    static bool isInOnePage(Address address, int length) { return address % kPageSize + length <= kPageSize; }
    /// With no protection for the ROM: the caller keeps inside one page.
    std::uint8_t* at(Address address) { return data() + indexOf(address); }
    /// The screen that is shown, which on a 128K need not be the one at kDisplayAddress.
    screen::DisplayView display() const {
        return screen::DisplayView(data() + screenPage_ * kPageSize, screen::kDisplayBytes);
    }

    /// Gives it the 128K's other five banks, and a second ROM that starts as a copy of the first.
    void addBanks();
    bool hasBanks() const { return bytes_.size() > kSize; }
    /// Chooses the bank at the top of memory, the ROM and the screen. This and bank() need hasBanks().
    void page(int topBank, bool secondRom, bool secondScreen);
    std::span<std::uint8_t, kPageSize> bank(int number);
    std::span<const std::uint8_t, kPageSize> bank(int number) const;

    bool operator==(const Memory&) const = default;

private:
    std::uint8_t* data() { return reinterpret_cast<std::uint8_t*>(bytes_.data()); }
    const std::uint8_t* data() const { return reinterpret_cast<const std::uint8_t*>(bytes_.data()); }

    [[gnu::always_inline]] std::size_t indexOf(int address) const {
        const auto wrapped = static_cast<Address>(address);
        // The screen's page never moves, so a constant address in it costs no look at the pages.
        if (__builtin_constant_p(wrapped) && wrapped / kPageSize == 1) return wrapped;
        return pages_[wrapped / kPageSize] * kPageSize + wrapped % kPageSize;
    }

    /// Not in line, so that a machine is small enough for any stack. The 48K's four pages come first.
    /// A store to a std::uint8_t might change anything, and would make the compiler read these members again.
    std::vector<char8_t> bytes_ = std::vector<char8_t>(kSize);
    /// Indices and not pointers, so that a copy stays valid.
    std::array<std::uint32_t, 4> pages_ = {0, 1, 2, 3};
    std::uint32_t screenPage_ = 1;
};

}  // namespace inkey::spectrum
