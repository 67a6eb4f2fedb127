// A Spectrum as an emulator saved it, whatever the file's format.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace inkey::tape {

struct Snapshot {
    static constexpr std::size_t kBankSize = 16384;

    struct Registers {
        std::uint16_t af = 0, bc = 0, de = 0, hl = 0;
        std::uint16_t otherAf = 0, otherBc = 0, otherDe = 0, otherHl = 0;
        std::uint16_t ix = 0, iy = 0, sp = 0, pc = 0;
        std::uint8_t i = 0, r = 0, interruptMode = 1;
        bool interruptsAreOn = true;
    };

    /// Numbered as on a 128K. A 48K's memory is banks 5, 2 and 0, and its others are empty.
    std::array<std::string, 8> banks;
    bool is128 = false;
    std::uint8_t pagingPort = 0;  ///< What was last sent to port 32765.
    std::array<std::uint8_t, 16> soundRegisters{};
    std::uint8_t selectedSoundRegister = 0;
    std::uint8_t border = 7;
    bool isIssue2 = false;  ///< The keyboard's port reads as an early 48K's does.
    Registers registers;

    int screenBank() const { return is128 && (pagingPort & 0x08) != 0 ? 7 : 5; }

    /// The 64K as BASIC sees it, with zeros for the ROM.
    std::string memory() const { return std::string(kBankSize, '\0') + banks[5] + banks[2] + banks[0]; }
};

}  // namespace inkey::tape
