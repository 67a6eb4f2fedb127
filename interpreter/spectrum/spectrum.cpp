#include "interpreter/spectrum/spectrum.hpp"

#include <utility>

namespace inkey::spectrum {

namespace {

using Chip = screen::ChipRegisters;

// The last two registers are ports. Only the first has pins, and the 128K's serial socket holds one of those low.
int readChip(const Chip& chip, int number) {
    if (number < Chip::kFirstPort) return chip.values[number];
    const bool isFirst = number == Chip::kFirstPort;
    const bool isOutput = (chip.values[Chip::kMixer] & (isFirst ? 0x40 : 0x80)) != 0;
    return (isFirst ? 0xBF : 0xFF) & (isOutput ? chip.values[number] : 0xFF);
}

}  // namespace

int Spectrum::in(int port) const {
    constexpr int kUnusedBits = 0xA0;
    constexpr int kIdleBus = 0xFF;
    constexpr int kEarBit = 0x40;
    if (isUlaPort(port)) {
        const bool isEarHigh = (speakerAndMic & (isIssue2 ? kSpeakerBit | kMicBit : kSpeakerBit)) != 0;
        return kUnusedBits | (isEarHigh ? kEarBit : 0) | keys.halfRows(port >> 8);
    }
    if (is128K && isChipSelectPort(port)) return readChip(chip, selectedRegister);
    return isKempstonPort(port) ? keys.joystick : kIdleBus;
}

void Spectrum::out(int port, int value) {
    if (isUlaPort(port)) {
        border = value & 7;
        speakerAndMic = value & (kSpeakerBit | kMicBit);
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
