#include "interpreter/runtime/z80/bus.hpp"

#include <algorithm>

#include "interpreter/runtime/io/keyboard.hpp"
#include "interpreter/runtime/io/ports.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/io/sound.hpp"

namespace inkey::runtime::z80 {
namespace {

constexpr std::uint32_t kFirstPixelTick = 14335;
constexpr std::uint32_t kTicksPerScanLine = 224;
constexpr std::uint32_t kDrawingTicks = 128;  ///< The part of a scan line that is not border.
constexpr std::uint32_t kScanLines = 192;

}  // namespace

void Bus::notePaging() { contendedBits_ = machine_.spectrum128.paging % 2 == 0 ? 0xC000 : 0x4000; }

// While it draws, the picture has the memory for six T-states in every eight.
void Bus::awaitPicture() {
    const auto tick = static_cast<std::uint32_t>(machine_.clock.now % kTicksPerFrame) - kFirstPixelTick;
    if (tick < kScanLines * kTicksPerScanLine && tick % kTicksPerScanLine < kDrawingTicks)
        wait(std::max(6 - static_cast<int>(tick % 8), 0));
}

Byte Bus::readContended(Word address) {
    awaitPicture();
    if (address <= sys::kFrames && address >= sys::kLastK && instruction_ >= kDisplayAddress) [[unlikely]] {
        if (address == sys::kLastK) poll(machine_);
        // Code reads FLAGS for many reasons, so that sets the pace but presses no scripted key.
        if (address == sys::kFlags) ++machine_.keyboard.looks;
        if (address == sys::kFrames) ++machine_.processor.clockReads;
    }
    wait(kAccessTicks);
    return machine_.memory.byte(address);
}

void Bus::writeWithCare(Word address, Byte value) {
    if (isContended(address)) awaitPicture();
    wait(kAccessTicks);
    if (address < kDisplayAddress) return;
    const Byte before = machine_.memory.byte(address);
    machine_.memory.setByte(address, value);
    if (address < kPrinterBuffer) noteByteDrawn(machine_, address, instruction_);
    if (observer_) observer_->noteWrite(machine_, address, before);
}

// The ROM reads the keys for its own ends too, such as BREAK, and that is no look by the program.
Byte Bus::in(Word port) {
    wait(1);
    const bool isRomsOwn = instruction_ < kDisplayAddress && port % 2 == 0;
    const int value = isRomsOwn ? keyRows(machine_, port >> 8) : readPort(machine_, port);
    wait(kAccessTicks);
    return value;
}

void Bus::out(Word port, Byte value) {
    wait(1);
    if (port % 2 == 0) driveSpeaker(machine_, (value & 0x10) != 0);
    writePort(machine_, port, value);
    wait(kAccessTicks);
    notePaging();
}

}  // namespace inkey::runtime::z80
