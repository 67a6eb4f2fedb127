#include "interpreter/runtime/play/play_string.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/listing.hpp"

namespace inkey::runtime {
namespace {

/// By the number in the string. Only a tie with no number after it can ask for the first.
constexpr std::array kLengths = {128, 6, 9, 12, 18, 24, 36, 48, 72, 96, 4, 8, 16};
constexpr int kFirstTriplet = 10;
constexpr std::size_t kMostTiedNotes = 10;

constexpr std::array kSemitonesFromA = {9, 11, 0, 2, 4, 5, 7};
constexpr int kOctave = 12;

struct Setting {
    char letter;
    std::string_view name;
    int lowest;
    int highest;
    bool takesLowByte = true;  ///< So that O256 is O0.
};

constexpr std::array kSettings = {
    Setting{'O', "an octave", 0, 8},         Setting{'V', "a volume", 0, 15},
    Setting{'W', "an effect", 0, 7},         Setting{'M', "a mixture", 0, 63},
    Setting{'T', "a tempo", 60, 240, false}, Setting{'X', "an effect's length", 0, 65535, false},
    Setting{'Y', "a MIDI channel", 1, 16},   Setting{'Z', "a MIDI code", 0, 255},
};

const Setting* settingOf(char letter) {
    const auto found = std::ranges::find(kSettings, letter, &Setting::letter);
    return found == kSettings.end() ? nullptr : &*found;
}

std::string whyNoNote(char code) {
    const std::string shown = syntax::printable({&code, 1});
    const std::string_view commands = "ovwmtxyzunh";
    if (commands.find(code) != std::string_view::npos)
        return fmt::format("{} is not a note: a command is a capital letter", shown);
    if (commands.find(syntax::toLower(code)) != std::string_view::npos || code == '(' || code == ')')
        return fmt::format(
            "{} stands where a note must: a length comes just before its note, and a triplet has three", shown);
    return fmt::format("{} is not a note: the notes are a to g and A to G, and & is a rest", shown);
}

}  // namespace

// command -> setting number | "U" | "N" | "H" | "(" | ")" | "!" comment "!" | [ lengths ] (before notes)
PlayCommand PlayReader::readCommand(std::string_view text) {
    const std::optional<char> next = peek(text);
    start_ = at_;
    work_ = {};
    if (!next) return {};
    if (syntax::isDigit(*next)) return {.letter = PlayCommand::kNotes, .lengths = readLengths(text)};
    if (!settingOf(*next) && std::string_view("UNH()!").find(*next) == std::string_view::npos)
        return {.letter = PlayCommand::kNotes, .lengths = {kLengths[lengthCode_]}};

    ++at_;
    if (*next == '(') openBracket();
    if (*next == ')') closeBracket();
    if (*next == '!' && !skipComment(text)) return {};
    return {.letter = *next, .value = settingOf(*next) ? readSetting(text, *next) : 0};
}

// note -> { "#" | "$" } ( letter | "&" )
std::optional<PlayReader::Note> PlayReader::readNote(std::string_view text) {
    for (int semitones = 0; const std::optional<char> code = peek(text);) {
        start_ = at_++;
        if (*code == '&') return Note{.isRest = true};
        if (*code == '#' || *code == '$') {
            semitones += *code == '#' ? 1 : -1;
            continue;
        }
        const char name = syntax::toLower(*code);
        if (name < 'a' || name > 'g') fail(ReportCode::invalidNoteName, whyNoNote(*code));
        return Note{.semitones = semitones + kSemitonesFromA[name - 'a'] + (name == *code ? 0 : kOctave)};
    }
    return std::nullopt;
}

std::optional<char> PlayReader::peek(std::string_view text) {
    at_ = std::min(text.find_first_not_of(" \r", at_), text.size());
    return at_ < text.size() ? std::optional(text[at_]) : std::nullopt;
}

// No digits make 0, and a space ends a number even before it has begun.
int PlayReader::readNumber(std::string_view text) {
    int value = 0;
    ++work_.numbers;
    for (; at_ < text.size() && syntax::isDigit(text[at_]); ++at_, ++work_.digits) {
        value = value * 10 + (text[at_] - '0');
        if (value > 65535) fail(ReportCode::playNumberTooBig, "a number is above 65535: put N between two numbers");
    }
    return value;
}

int PlayReader::readSetting(std::string_view text, char letter) {
    const Setting& setting = *settingOf(letter);
    const int written = readNumber(text);
    const int value = setting.takesLowByte ? written % 256 : written;
    if (value < setting.lowest || value > setting.highest)
        fail(ReportCode::outOfRange, fmt::format("{} is from {}{} to {}{}, not {}{}", setting.name, letter,
                                                 setting.lowest, letter, setting.highest, letter, written));
    return value;
}

// lengths -> number { "_" number }
NoteLengths PlayReader::readLengths(std::string_view text) {
    NoteLengths lengths = {0};
    for (int lowest = 1;; lowest = 0, ++at_) {
        const int code = readLengthCode(text, lowest);
        lengths.back() += kLengths[code];
        if (code < kFirstTriplet)
            lengthCode_ = code;
        else
            lengths.insert(lengths.end(), 2, kLengths[code]);
        if (lengths.size() > kMostTiedNotes)
            fail(ReportCode::tooManyTiedNotes, "at most four triplets can be tied");
        if (peek(text) != '_') return lengths;
    }
}

int PlayReader::readLengthCode(std::string_view text, int lowest) {
    const int written = readNumber(text);
    const int code = written % 256;
    if (code < lowest || code >= static_cast<int>(kLengths.size()))
        fail(ReportCode::outOfRange, fmt::format("a note's length is from 1 to 12, not {}", written));
    return code;
}

bool PlayReader::skipComment(std::string_view text) {
    const std::size_t end = text.find('!', at_);
    work_.commentCharacters = std::min(end, text.size()) - at_;
    at_ = end == std::string_view::npos ? text.size() : end + 1;
    return end != std::string_view::npos;
}

void PlayReader::openBracket() {
    if (openLevel_ + 1 == kLevels) fail(ReportCode::tooManyBrackets, "brackets go at most four deep");
    openings_[++openLevel_] = at_;
}

// A phrase is played twice. A bracket that closes nothing repeats the whole string for ever.
void PlayReader::closeBracket() {
    int level = openLevel_;
    if (!closings_.empty() && closings_.back() == at_) {
        if (closings_.size() > 1 || !repeatsForEver_) return closings_.pop_back();
        level = 0;
    } else {
        if (closings_.size() == kLevels) fail(ReportCode::tooManyBrackets, "repeats go at most five deep");
        closings_.push_back(at_);
    }
    at_ = openings_[level];
    repeatsForEver_ |= openLevel_ == 0;
    openLevel_ = std::max(openLevel_ - 1, 0);
}

void PlayReader::fail(ReportCode code, std::string cause) const { throw PlayError{code, std::move(cause), start_}; }

}  // namespace inkey::runtime
