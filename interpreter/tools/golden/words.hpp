// What scripts and goldens share: a first line that gives the version, then lines of words.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/syntax/characters.hpp"

namespace inkey::golden {

constexpr int kFormatVersion = 1;

/// What is wrong with a line of a file, or with what the line asks for. Line 0 is the file as a whole.
class LineError : public std::runtime_error {
public:
    LineError(int line, const std::string& cause) : std::runtime_error(cause), line_(line) {}
    int line() const { return line_; }

private:
    int line_;
};

class NewerFormat : public LineError {
public:
    using LineError::LineError;
};

/// One line, taken a word at a time. Whatever is missing or malformed throws LineError.
class Words {
public:
    Words(std::string_view text, int line);

    int line() const { return line_; }
    bool atEnd() const { return rest_.empty(); }
    bool atQuote() const { return rest_.starts_with('"'); }
    bool atDigit() const { return !atEnd() && syntax::isDigit(rest_[0]); }
    /// The next word, or nothing at the end.
    std::string_view peek() const;

    /// These take the word or the mark only if it comes next.
    bool accept(std::string_view word);
    bool accept(char mark);

    /// `what` names the thing for the message, as in "a key".
    std::string_view word(std::string_view what);
    std::uint64_t number(std::string_view what, std::uint64_t least, std::uint64_t most);
    /// Between quotes, where two quotes stand for one.
    std::string quoted(std::string_view what);
    std::string_view rest(std::string_view what);
    void dropComment();
    void end() const;

    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void expected(std::string_view what) const;

private:
    std::string_view take(std::size_t length);

    std::string_view rest_;
    int line_;
};

/// Such as "inkey script 1", with its line feed.
std::string versionLine(std::string_view kind);

/// A file as any editor or web page leaves it, as UTF-8 with line feeds and ordinary spaces. Throws LineError.
/// A script may keep the hard spaces between its quotes, since a file's name can have them.
std::string plainText(std::string_view bytes, bool keepsQuoted);

/// The lines after the version, less blank ones and comments. They refer to `text`.
std::vector<Words> linesAfterVersion(std::string_view text, std::string_view kind);

/// Any bytes as valid UTF-8 whose only control character is the line feed.
std::string safeLines(std::string_view text);

}  // namespace inkey::golden
