#include "interpreter/spectrum/spectrum.hpp"

#include <utility>

namespace inkey::spectrum {

using Chip = screen::ChipRegisters;

int Spectrum::in(int port) const {
    constexpr int kUnusedBits = 0xA0;
    constexpr int kIdleBus = 0xFF;
    if (isUlaPort(port)) return kUnusedBits | keys.halfRows(port >> 8);
    // Nothing is plugged into the chip's own port.
    if (is128K && isChipSelectPort(port))
        return selectedRegister == Chip::kFirstPort ? 0xFF : chip.values[selectedRegister];
    return isKempstonPort(port) ? keys.joystick : kIdleBus;
}

void Spectrum::out(int port, int value) {
    if (isUlaPort(port)) {
        border = value & 7;
        if (const bool isOut = (value & kSpeakerBit) != 0; std::exchange(speakerIsOut, isOut) != isOut)
            soundWrites.push_back({toSeconds(clock.now), screen::SoundWrite::kSpeaker, isOut});
    }
    if (!is128K) return;
    if (isPagingPort(port)) page(value);
    if (isChipSelectPort(port)) selectedRegister = value & (Chip::kCount - 1);
    if (isChipWritePort(port)) writeChip(selectedRegister, value);
}

void Spectrum::writeChip(int number, int value) {
    selectedRegister = number;
    chip.set(number, value);
    if (number < Chip::kFirstPort)
        soundWrites.push_back({toSeconds(clock.now), selectedRegister, chip.values[number]});
}

void Spectrum::page(int value) {
    if ((paging & paging::kLocked) == 0) setPaging(value);
}

void Spectrum::setPaging(int value) {
    paging = value;
    memory.page(value & paging::kBank, (value & paging::kBasicRom) == 0, (value & paging::kSecondScreen) != 0);
}

}  // namespace inkey::spectrum
