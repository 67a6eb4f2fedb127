#include "interpreter/tools/editor/text.hpp"

#include <algorithm>

#include "screen/display/unicode.hpp"

namespace inkey::editor {
namespace {

constexpr std::string_view kByteOrderMark = "\uFEFF";

/// Only a character of four bytes takes two units.
int unitsOf(char lead) { return screen::utf8Length(lead) == 4 ? 2 : 1; }

std::string withPlainLineEnds(std::string_view typed) {
    std::string plain;
    plain.reserve(typed.size());
    for (std::size_t at = 0; at < typed.size(); ++at) {
        if (typed[at] != '\r')
            plain += typed[at];
        else if (!typed.substr(at).starts_with("\r\n"))
            plain += '\n';
    }
    return plain;
}

}  // namespace

Text::Text(std::string_view typed) { replace({}, typed); }

void Text::replace(TextRange range, std::string_view typed) {
    bytes_.replace(range.begin, range.end - range.begin, withPlainLineEnds(typed));
    if (const std::size_t end = typed.find_first_of("\r\n"); end != std::string_view::npos)
        lineEnd_ = typed.substr(end, typed.substr(end).starts_with("\r\n") ? 2 : 1);
    if (bytes_.starts_with(kByteOrderMark)) bytes_.replace(0, kByteOrderMark.size(), " ");
    rowStarts_ = {0};
    for (std::size_t end = bytes_.find('\n'); end != std::string::npos; end = bytes_.find('\n', end + 1))
        rowStarts_.push_back(end + 1);
}

std::string Text::withOwnLineEnds(std::string_view plain) const {
    std::string own;
    for (const char code : plain) own += code == '\n' ? lineEnd_ : std::string(1, code);
    return own;
}

int Text::rowOf(std::size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(rowStarts_, offset) - rowStarts_.begin()) - 1;
}

TextRange Text::rangeOfRow(int row) const {
    return {rowStarts_[row], row + 1 < rowCount() ? rowStarts_[row + 1] - 1 : bytes_.size()};
}

source::Row Text::row(int row) const {
    const std::string_view whole = rangeOfRow(row).of(bytes_);
    return {whole, source::trimmed(whole)};
}

Position Text::positionOf(std::size_t offset) const {
    const int row = rowOf(offset);
    return {row, utf16Length(TextRange{rowStarts_[row], offset}.of(bytes_))};
}

std::size_t Text::offsetOf(Position position) const {
    if (position.row < 0) return 0;
    if (position.row >= rowCount()) return bytes_.size();
    const TextRange row = rangeOfRow(position.row);
    std::size_t at = row.begin;
    for (int column = 0; at < row.end && column < position.column; at += screen::utf8Length(bytes_[at]))
        column += unitsOf(bytes_[at]);
    return std::min(at, row.end);
}

int utf16Length(std::string_view utf8) {
    int units = 0;
    for (std::size_t at = 0; at < utf8.size(); at += screen::utf8Length(utf8[at])) units += unitsOf(utf8[at]);
    return units;
}

}  // namespace inkey::editor
