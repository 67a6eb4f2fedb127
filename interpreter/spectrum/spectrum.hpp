// A ZX Spectrum, 48K or 128K, as one copyable value. It is the hardware alone, and runs any ROM that it is given.
// z80/cpu.hpp has what makes it go.
#pragma once

#include <cstdint>
#include <vector>

#include "interpreter/spectrum/clock.hpp"
#include "interpreter/spectrum/key_matrix.hpp"
#include "interpreter/spectrum/memory.hpp"
#include "interpreter/spectrum/z80/registers.hpp"
#include "screen/sound/chip_registers.hpp"
#include "screen/sound/sound.hpp"

namespace inkey::spectrum {

/// The bits of port 32765.
namespace paging {
constexpr int kBank = 0x07;
constexpr int kSecondScreen = 0x08;
constexpr int kBasicRom = 0x10;
constexpr int kLocked = 0x20;
}  // namespace paging

/// The bits of an even port that drive the speaker and the tape's socket.
constexpr int kSpeakerBit = 0x10;
constexpr int kMicBit = 0x08;

// Each device looks at only a few bits of a port's number. The last three are a 128K's.
constexpr bool isUlaPort(int port) { return port % 2 == 0; }
constexpr bool isKempstonPort(int port) { return (port & 0xE0) == 0; }
constexpr bool isPagingPort(int port) { return (port & 0x8002) == 0; }
constexpr bool isChipWritePort(int port) { return (port & 0xC002) == 0x8000; }
constexpr bool isChipSelectPort(int port) { return (port & 0xC002) == 0xC000; }

struct Spectrum {
    Clock clock;
    Ticks deadline = 0;              ///< Whatever is running leaves its fast path when the clock reaches this.
    std::uint64_t interrupts = 0;    ///< How many frames have had their interrupt, taken or missed.
    std::uint64_t instructions = 0;  ///< How many have been started. A trap is one, and so is a whole HALT.
    z80::Registers z80;
    Memory memory;
    Keys keys;
    std::uint8_t border = 7;
    bool speakerIsOut = false;  ///< As far as the sound has been told.
    /// The two bits share a pin with the tape's input, and so come back as bit 6 when the keys are read.
    std::uint8_t speakerAndMic = kMicBit;
    bool isIssue2 =
        false;  ///< On this early board either of them sets that bit, and on later ones only the speaker.

    bool is128K = false;
    std::uint8_t paging = 0;  ///< What port 32765 last took.
    std::uint8_t selectedRegister = 0;
    screen::ChipRegisters chip;

    std::vector<screen::SoundWrite> soundWrites;  ///< To the speaker and the chip, until somebody takes them.

    Ticks nextInterrupt() const { return (interrupts + 1) * kTicksPerFrame; }

    /// Each of these happens at the time on the clock.
    int in(int port) const;
    void out(int port, int value);
    void writeChip(int number, int value);
    /// Unless paging is locked.
    void page(int value);
    /// Even if it is.
    void setPaging(int value);

    bool operator==(const Spectrum&) const = default;
};

}  // namespace inkey::spectrum
