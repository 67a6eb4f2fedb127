#include "interpreter/runtime/io/sound.hpp"

#include <fmt/format.h>

#include <cmath>

#include "interpreter/number/text.hpp"
#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/io/model.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {
namespace {

constexpr double kMiddleC = 261.6255653;
/// The ROM draws a straight line between one semitone and the next.
constexpr double kSemitoneSlope = 0.0577622606;

// The ROM's loop takes 8 T-states a cycle for each unit of its delay count, and 241 more.
constexpr int kTicksPerDelay = 8;
constexpr int kTicksPerCycle = 241;

void playCycles(Machine& machine, long cycles, long delay) {
    const Ticks period = delay * kTicksPerDelay + kTicksPerCycle;
    Ticks length = cycles * period - period / 2;  // The speaker's first move comes at once.
    double hertz = 1 / toSeconds(period);
    // A 128K goes round the same loop a little faster.
    if (machine.is128K) {
        length = ticksOf128(length);
        hertz = kTStatesInSecondOf128 / static_cast<double>(period);
    }
    machine.outputs.tones.push_back({toSeconds(machine.clock.now), toSeconds(length), hertz});
    machine.speakerAndMic = spectrum::kMicBit;
    waitUninterrupted(machine, length);
}

[[noreturn]] void failPitch(Number pitch) {
    fail(ReportCode::integerOutOfRange,
         fmt::format("BEEP's pitch must be from -60 to 69, not {}", number::toText(pitch)));
}

}  // namespace

void beep(Machine& machine, Number seconds, Number pitch) {
    const double semitones = std::floor(pitch.toDouble());
    if (semitones < -60 || semitones > 127 || pitch == number::kSmallMinus65536) failPitch(pitch);
    if (semitones != pitch.toDouble()) machine.clock.now += cost::kBeepFraction;
    const double hertz =
        kMiddleC * std::exp2(semitones / 12) * (1 + (pitch.toDouble() - semitones) * kSemitoneSlope);
    toInteger(machine, seconds, 0, 10, "BEEP's length in seconds");
    const auto delay =
        static_cast<long>(std::floor((kTicksPerSecond / hertz - kTicksPerCycle) / kTicksPerDelay + 0.5));
    if (delay < 0) failPitch(pitch);
    const int cycles = toWord(machine, Number::nearest(hertz * seconds.toDouble()), "BEEP's number of cycles");
    if (cycles != 0) playCycles(machine, cycles, delay);
}

void clickKey(Machine& machine) {
    constexpr int kClickDelay = 200;
    machine.clock.now += cost::kKeyClick;
    if (const int length = machine.memory.byte(sys::kPip); length != 0)
        playCycles(machine, length + 1, kClickDelay);
}

}  // namespace inkey::runtime
