// The language of PLAY: reads one string, a command at a time.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/runtime/state/report.hpp"

namespace inkey::runtime {

/// Lengths are in 96ths of a semibreve.
using NoteLengths = std::vector<int>;

struct PlayError {
    ReportCode code = ReportCode::ok;
    std::string cause;
    std::size_t offset = 0;  ///< In the string.
};

struct PlayCommand {
    static constexpr char kEnd = '\0';
    static constexpr char kNotes = '&';

    /// A capital, a bracket or !; or else the end of the string, or notes.
    char letter = kEnd;
    int value = 0;        ///< The number after a capital, which is in its range.
    NoteLengths lengths;  ///< One for each note that comes next. A triplet has three.
};

/// A place in a string. It is given the text at each call, so that it is small to copy. Reading throws PlayError.
class PlayReader {
public:
    struct Note {
        bool isRest = false;
        int semitones = 0;  ///< Above the octave's first C.
    };

    /// Brackets and comments are obeyed here, and given only so that they can take time.
    PlayCommand readCommand(std::string_view text);
    /// Nothing if the string ends first.
    std::optional<Note> readNote(std::string_view text);

    /// Where the last command or note began.
    std::size_t start() const { return start_; }
    /// What the last command was made of, which the clock needs to know.
    struct Work {
        std::size_t numbers = 0;
        std::size_t digits = 0;
        std::size_t commentCharacters = 0;

        bool operator==(const Work&) const = default;
    };
    const Work& work() const { return work_; }
    bool repeatsForEver() const { return repeatsForEver_; }

    bool operator==(const PlayReader&) const = default;

private:
    static constexpr int kLevels = 5;

    std::optional<char> peek(std::string_view text);
    int readNumber(std::string_view text);
    int readSetting(std::string_view text, char letter);
    NoteLengths readLengths(std::string_view text);
    int readLengthCode(std::string_view text, int lowest);
    bool skipComment(std::string_view text);
    void openBracket();
    void closeBracket();
    [[noreturn]] void fail(ReportCode code, std::string cause) const;

    std::size_t at_ = 0;
    std::size_t start_ = 0;
    Work work_;
    int lengthCode_ = 5;
    /// Where each level of brackets goes back to. The outermost is the start of the string.
    std::array<std::size_t, kLevels> openings_{};
    int openLevel_ = 0;
    /// The closing brackets whose phrases are being played for the second time.
    std::vector<std::size_t> closings_;
    bool repeatsForEver_ = false;
};

}  // namespace inkey::runtime
