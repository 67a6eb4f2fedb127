#include "interpreter/runtime/play/tune.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "interpreter/runtime/state/basic128.hpp"
#include "interpreter/runtime/state/costs128.hpp"
#include "screen/sound/chip_registers.hpp"

namespace inkey::runtime {
namespace {

using Chip = screen::ChipRegisters;

constexpr int kTonesOnly = 0xF8;
constexpr int kAllOff = 0xFF;
/// By the number after W.
constexpr std::array kEnvelopeShapes = {0, 4, 11, 13, 8, 12, 14, 10};
constexpr int kNotes = 128;

// The ROM's waiting loop, in T-states.
constexpr Ticks kTicksInDelay = 26;
constexpr Ticks kDelayAllowedForWork = 100;

Ticks delayForTempo(int tempo) {
    constexpr double kSecondsInDelay = 7.33e-6;
    return std::lround(2.5 / tempo / kSecondsInDelay) - kDelayAllowedForWork;
}

/// Notes are numbered as in MIDI. The chip cannot go below a piano's lowest A.
int tonePeriodOf(int note) {
    constexpr int kLowest = 21;
    constexpr int kConcertA = 69;
    constexpr int kRoundedDown = 51;  // The only one in the ROM's table that is not the nearest.
    const double hertz = 440 * std::exp2((std::max(note, kLowest) - kConcertA) / 12.0);
    return static_cast<int>(std::lround(Chip::kClockHertz / 16 / hertz)) - (note == kRoundedDown ? 1 : 0);
}

void writeRegister(Passage& passage, int number, int value) {
    passage.writes.push_back({passage.length += cost128::kChipWrite, number, value & 0xFF});
}

void endWithSilence(Passage& passage) {
    writeRegister(passage, Chip::kMixer, kAllOff);
    for (int voice = 0; voice < Chip::kVoices; ++voice) writeRegister(passage, Chip::kVolume + voice, 0);
    passage.isLast = true;
}

/// Thrown by a string that repeats for ever with no note in it.
struct GoesRound {};

}  // namespace

/// Plays one passage.
class Tune::Player {
public:
    Player(Tune& tune, Passage& passage) : strings_(*tune.strings_), state_(tune.state_), passage_(passage) {}

    void play() {
        switch (state_.stage) {
        case Stage::opening: return open();
        case Stage::changingNotes: return changeNotes();
        case Stage::soundingNotes: return soundNotes();
        case Stage::goingRound: return wait(1);
        }
    }

    /// After a mistake, which took time to read, the ROM ends each MIDI voice's note.
    void giveUp() {
        chargeForCommand(PlayCommand::kEnd);
        for (const Voice& each : state_.voices)
            if (each.usesMidi && !each.hasEnded) passage_.length += 3 * cost128::kMidiByte;
        endWithSilence(passage_);
    }

private:
    std::size_t index() const { return passage_.voice; }
    Voice& voice() { return state_.voices[index()]; }
    bool isOnChip() const { return index() < Chip::kVoices; }

    template <typename Work>
    void forEachVoiceStillPlaying(Work work) {
        std::vector<std::size_t> playing;
        for (std::size_t at = 0; at < state_.voices.size(); ++at)
            if (!state_.voices[at].hasEnded) playing.push_back(at);
        for (const std::size_t at : playing) {
            passage_.voice = at;
            passage_.length += cost128::kVoice;
            work();
        }
    }

    void open() {
        writeRegister(passage_, Chip::kMixer, kTonesOnly);
        writeWord(Chip::kEnvelopePeriod, 0xFFFF);
        passage_.length += cost128::kPassage;
        forEachVoiceStillPlaying([&] { readUpToNotes(); });
        findShortest();
        forEachVoiceStillPlaying([&] {
            if (startNote()) turnUp();
        });
        holdNotes();
    }

    // Each note ends a 96th of a semibreve early, and the chip is given the next in that gap.
    void changeNotes() {
        passage_.length += cost128::kPassage;
        forEachVoiceStillPlaying([&] {
            NoteLengths& lengths = voice().lengths;
            if ((lengths.front() -= state_.shortest) != 0) return;
            if (isOnChip()) writeRegister(passage_, Chip::kVolume + static_cast<int>(index()), 0);
            sendMidiNote();
            lengths.erase(lengths.begin());
            if (lengths.empty()) {
                readUpToNotes();
                if (voice().hasEnded) return;
            }
            voice().isStarting = startNote();
        });
        wait(1);
        state_.stage = Stage::soundingNotes;
    }

    void soundNotes() {
        for (passage_.voice = 0; index() < state_.voices.size(); ++passage_.voice)
            if (std::exchange(voice().isStarting, false)) turnUp();
        findShortest();
        holdNotes();
    }

    void findShortest() {
        state_.shortest = 0xFFFF;
        forEachVoiceStillPlaying([&] { state_.shortest = std::min(state_.shortest, voice().lengths.front()); });
    }

    // The ROM counts the wait down in 16 bits before it tests it, so a wait of nothing is the longest of all.
    void holdNotes() {
        if (std::ranges::all_of(state_.voices, &Voice::hasEnded)) return endWithSilence(passage_);
        passage_.stalls = state_.shortest == 1;
        wait(passage_.stalls ? 0x10000 : state_.shortest - 1);
        state_.stage = Stage::changingNotes;
    }

    void wait(int units) { passage_.length += units * (state_.delay * kTicksInDelay + cost128::kAroundDelay); }

    void readUpToNotes() {
        // Brackets that come to an end can go through a string no more often than this.
        constexpr std::size_t kMostPasses = 64;
        const std::string& text = strings_[index()];
        for (std::size_t count = 0; count <= kMostPasses * text.size(); ++count) {
            PlayCommand command = voice().reader.readCommand(text);
            chargeForCommand(command.letter);
            voice().hasEnded |= command.letter == PlayCommand::kEnd;
            voice().lengths = std::move(command.lengths);
            if (command.letter == PlayCommand::kEnd || command.letter == PlayCommand::kNotes) return;
            obey(command.letter, command.value);
        }
        throw GoesRound{};
    }

    void chargeForCommand(char letter) {
        const PlayReader::Work& work = voice().reader.work();
        passage_.length += cost128::kCommand + work.numbers * cost128::kNumber + work.digits * cost128::kDigit +
                           work.commentCharacters * cost128::kCommentCharacter;
        if (letter == PlayCommand::kNotes) passage_.length += cost128::kLengths;
        if (letter == '(' || letter == ')') passage_.length += cost128::kBracket;
    }

    void obey(char letter, int value) {
        switch (letter) {
        case 'O': voice().octave = value; break;
        case 'U': voice().volume = Chip::kFollowEnvelope | Chip::kLoudest; break;
        case 'W': state_.envelopeShape = kEnvelopeShapes[value]; break;
        case 'X': writeWord(Chip::kEnvelopePeriod, value); break;
        case 'M': writeRegister(passage_, Chip::kMixer, ~value); break;
        case 'Y': voice().usesMidi = true; break;
        case 'Z': passage_.length += cost128::kMidiByte; break;
        // For a MIDI voice the ROM writes beyond the three volumes, into the envelope.
        case 'V': writeRegister(passage_, Chip::kVolume + static_cast<int>(index()), voice().volume = value); break;
        case 'T':
            if (index() != 0) break;
            state_.delay = delayForTempo(value);
            passage_.length += cost128::kTempo;
            break;
        case 'H':
            for (Voice& each : state_.voices) each.hasEnded = true;
            break;
        default: break;
        }
    }

    /// Gives false at a rest or at the end.
    bool startNote() {
        const std::optional<PlayReader::Note> read = voice().reader.readNote(strings_[index()]);
        passage_.length += cost128::kNote;
        voice().hasEnded |= !read;
        if (voice().hasEnded || read->isRest) return false;
        const int note = (voice().octave * 12 + read->semitones) & 0xFF;
        if (note >= kNotes)
            throw PlayError{ReportCode::noteOutOfRange, "sharps or flats take this note beyond the chip's range",
                            voice().reader.start()};
        if (index() == 0) writeRegister(passage_, Chip::kNoisePeriod, (kNotes - 1 - note) / 4);
        if (!isOnChip()) return true;
        writeWord(Chip::kTonePeriod + 2 * static_cast<int>(index()), tonePeriodOf(note));
        if ((voice().volume & Chip::kFollowEnvelope) != 0)
            writeRegister(passage_, Chip::kEnvelopeShape, state_.envelopeShape);
        return true;
    }

    void turnUp() {
        if (isOnChip()) writeRegister(passage_, Chip::kVolume + static_cast<int>(index()), voice().volume);
        sendMidiNote();
    }

    void sendMidiNote() {
        if (voice().usesMidi) passage_.length += 3 * cost128::kMidiByte;
    }

    void writeWord(int number, int value) {
        writeRegister(passage_, number, value);
        writeRegister(passage_, number + 1, value >> 8);
    }

    const std::vector<std::string>& strings_;
    State& state_;
    Passage& passage_;
};

Tune::Tune(std::vector<std::string> strings, int envelopeShape)
    : strings_(std::make_shared<const std::vector<std::string>>(std::move(strings))),
      state_{.voices = std::vector<Voice>(strings_->size()),
             .envelopeShape = envelopeShape,
             .delay = delayForTempo(120)} {}

Passage Tune::playOn() {
    Passage passage;
    Player player(*this, passage);
    try {
        player.play();
    } catch (PlayError& error) {
        passage.error = std::move(error);
        player.giveUp();
    } catch (const GoesRound&) {
        state_.stage = Stage::goingRound;
    }
    return passage;
}

Passage Tune::silence() {
    Passage passage;
    endWithSilence(passage);
    return passage;
}

bool Tune::hasPlayedEverything() const {
    return state_.stage == Stage::goingRound || std::ranges::all_of(state_.voices, [](const Voice& voice) {
               return voice.hasEnded || voice.reader.repeatsForEver();
           });
}

bool SharedTune::operator==(const SharedTune& other) const {
    return tune && other.tune ? *tune == *other.tune : tune == other.tune;
}

}  // namespace inkey::runtime
