#include "interpreter/check/silence.hpp"

#include <algorithm>
#include <string>

#include "interpreter/source/row.hpp"

namespace inkey::check {
namespace {

/// Bounds the search, which is made for each warning.
constexpr int kMostRows = 100;

source::Row rowAt(const source::SourceMap& source, int row) {
    const std::string_view text = source.rangeOfLine(row).of(source.text());
    return {text, source::trimmed(text)};
}

bool silences(std::string_view row, std::string_view code) {
    const std::size_t mark = row.rfind(kSilenceMark);
    if (mark == std::string_view::npos) return false;
    const std::string before = source::lowerCase(source::trimmed(row.substr(0, mark)));
    if (!before.ends_with('#') && !before.ends_with('\'') && !before.ends_with("rem")) return false;
    std::string codes(row.substr(mark + kSilenceMark.size()));
    std::ranges::replace_if(
        codes, [](char letter) { return letter == ',' || letter == ':'; }, ' ');
    return source::trimmed(codes).empty() || (codes + ' ').find(' ' + std::string(code) + ' ') != std::string::npos;
}

}  // namespace

int firstRowOf(const source::SourceMap& source, int row) {
    while (row > 1 && rowAt(source, row - 1).endsWithBackslash() && !rowAt(source, row).startsStatement()) --row;
    return row;
}

bool isSilenced(const source::Diagnostic& diagnostic, const source::SourceMap& source) {
    if (diagnostic.severity != source::Severity::warning) return false;
    if (silences(diagnostic.sourceLine, diagnostic.code)) return true;
    if (diagnostic.line == 0) return false;
    int last = diagnostic.line;
    while (last < source.lineCount() && last < diagnostic.line + kMostRows &&
           rowAt(source, last).endsWithBackslash())
        ++last;
    if (silences(rowAt(source, last).content, diagnostic.code)) return true;
    const int first = firstRowOf(source, diagnostic.line);
    for (int row = first - 1; row > 0 && row > first - kMostRows && rowAt(source, row).isDirective(); --row)
        if (silences(rowAt(source, row).content, diagnostic.code)) return true;
    return false;
}

}  // namespace inkey::check
