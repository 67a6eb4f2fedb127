#include "interpreter/spectrum/z80/bus.hpp"

#include <algorithm>

namespace inkey::spectrum::z80 {
namespace {

constexpr std::uint32_t kFirstPixelTick = 14335;
constexpr std::uint32_t kTicksPerScanLine = 224;
constexpr std::uint32_t kDrawingTicks = 128;  ///< The part of a scan line that is not border.
constexpr std::uint32_t kScanLines = 192;

}  // namespace

Bus::Bus(Spectrum& spectrum, Hooks& hooks)
    : spectrum_(spectrum),
      hooks_(hooks),
      firstRead_(hooks.firstRead),
      lastRead_(hooks.lastRead),
      hooksEveryWrite_(hooks.wantsEveryWrite) {
    notePaging();
}

void Bus::notePaging() { contendedBits_ = spectrum_.paging % 2 == 0 ? 0xC000 : 0x4000; }

// While it draws, the ULA has the memory for six T-states in every eight.
void Bus::contend() {
    const auto tick = static_cast<std::uint32_t>(spectrum_.clock.now % kTicksPerFrame) - kFirstPixelTick;
    if (tick < kScanLines * kTicksPerScanLine && tick % kTicksPerScanLine < kDrawingTicks)
        wait(std::max(6 - static_cast<int>(tick % 8), 0));
}

Byte Bus::readContended(Word address) {
    contend();
    if (address <= lastRead_ && address >= firstRead_) [[unlikely]]
        hooks_.beforeRead(address, instruction_);
    wait(kAccessTicks);
    return spectrum_.memory.byte(address);
}

void Bus::writeContendedOrHooked(Word address, Byte value) {
    if (isContended(address)) contend();
    wait(kAccessTicks);
    if (address < kDisplayAddress) return;
    const Byte before = spectrum_.memory.byte(address);
    spectrum_.memory.setByte(address, value);
    if (address < kDisplayAddress + screen::kDisplayBytes || hooksEveryWrite_)
        hooks_.afterWrite(address, before, instruction_);
}

Byte Bus::in(Word port) {
    wait(1);
    hooks_.beforeIn(port, instruction_);
    const int value = spectrum_.in(port);
    wait(kAccessTicks);
    return value;
}

void Bus::out(Word port, Byte value) {
    wait(1);
    hooks_.beforeOut(port);
    spectrum_.out(port, value);
    wait(kAccessTicks);
    notePaging();
}

}  // namespace inkey::spectrum::z80
