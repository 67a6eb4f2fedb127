#include "interpreter/tools/golden/chip_notes.hpp"

#include <fmt/format.h>

#include <utility>

namespace inkey::golden {
namespace {

using Chip = screen::ChipRegisters;

/// A note takes several writes to set up, and what sounds between them is not heard as one.
constexpr double kShortestSeconds = 0.005;

std::string soundOf(const Chip& chip, int voice) {
    const bool enveloped = chip.followsEnvelope(voice);
    if (!enveloped && (chip.volume(voice) == 0 || (!chip.hasTone(voice) && !chip.hasNoise(voice)))) return {};
    std::string text = fmt::format("sound voice {}", voice + 1);
    if (chip.hasTone(voice)) text += fmt::format(" {:.1f} Hz", chip.toneHertz(voice));
    if (chip.hasNoise(voice)) text += fmt::format(" noise {}", chip.noisePeriod());
    if (!enveloped) return text + fmt::format(" volume {}", chip.volume(voice));
    return text +
           fmt::format(" envelope {} of {:.3f} s", chip.values[Chip::kEnvelopeShape], chip.envelopeSeconds());
}

}  // namespace

void ChipNotes::add(const screen::SoundWrite& write, std::vector<std::string>& lines) {
    if (write.target == screen::SoundWrite::kSpeaker) return;
    chip_.set(write.target, write.value);
    for (int voice = 0; voice < Chip::kVoices; ++voice) {
        std::string sound = soundOf(chip_, voice);
        const bool isStruckAgain = write.target == Chip::kEnvelopeShape && chip_.followsEnvelope(voice);
        if (sound == notes_[voice].sound && !isStruckAgain) continue;
        const Note ended = std::exchange(notes_[voice], {std::move(sound), write.time});
        if (const double seconds = write.time - ended.start; !ended.sound.empty() && seconds >= kShortestSeconds)
            lines.push_back(fmt::format("{} for {:.2f} s", ended.sound, seconds));
    }
}

void ChipNotes::addStillSounding(std::vector<std::string>& lines) const {
    for (const Note& note : notes_)
        if (!note.sound.empty()) lines.push_back(note.sound + " still sounding");
}

}  // namespace inkey::golden
