#include "interpreter/source/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "screen/display/characters.hpp"

namespace inkey::source {
namespace {

constexpr std::size_t kExcerptWidth = 100;
constexpr std::u32string_view kEllipsis = U"...";

struct WidthRange {
    char32_t first;
    char32_t last;
    int width;
};

/// Accents and invisible marks, then East Asian scripts and emoji. wcwidth would need the process's locale set.
constexpr std::array kUnusualWidths = {
    WidthRange{0x0300, 0x036F, 0}, WidthRange{0x200B, 0x200F, 0},   WidthRange{0xFEFF, 0xFEFF, 0},
    WidthRange{0x2E80, 0xA4CF, 2}, WidthRange{0xAC00, 0xD7A3, 2},   WidthRange{0xFF01, 0xFF60, 2},
    WidthRange{0x1100, 0x115F, 2}, WidthRange{0x1F300, 0x1FAFF, 2},
};

std::size_t displayWidth(std::u32string_view text) {
    std::size_t width = 0;
    for (const char32_t code : text) {
        const auto range = std::ranges::find_if(
            kUnusualWidths, [&](const WidthRange& row) { return code >= row.first && code <= row.last; });
        width += range == kUnusualWidths.end() ? 1 : range->width;
    }
    return width;
}

std::string excerptWithCaret(std::string sourceLine, std::size_t column) {
    std::ranges::replace(sourceLine, '\t', ' ');
    const std::u32string line = screen::printable(sourceLine);
    const std::size_t caret = std::min(column > 0 ? column - 1 : 0, line.size());
    const std::size_t lastBegin = line.size() - std::min(line.size(), kExcerptWidth);
    const std::size_t begin = std::min(caret - std::min(caret, kExcerptWidth / 2), lastBegin);

    std::u32string shown(begin > 0 ? kEllipsis : U"");
    const std::size_t indent = shown.size() + displayWidth(line.substr(begin, caret - begin));
    shown += line.substr(begin, kExcerptWidth);
    if (begin < lastBegin) shown += kEllipsis;
    const std::string text = screen::encodeUtf8(shown) + '\n';
    return column > 0 ? text + std::string(indent, ' ') + "^\n" : text;
}

}  // namespace

std::string format(const Diagnostic& diagnostic) {
    std::string heading = diagnostic.file;
    if (diagnostic.line > 0) heading += fmt::format(":{}:{}", diagnostic.line, std::max(diagnostic.column, 1));
    if (!heading.empty()) heading += ": ";
    if (diagnostic.severity == Severity::warning) heading += "warning: ";
    if (diagnostic.severity == Severity::note) heading += "note: ";
    const std::string text = screen::encodeUtf8(screen::printable(heading + diagnostic.message)) + '\n';
    return diagnostic.sourceLine.empty() ? text : text + excerptWithCaret(diagnostic.sourceLine, diagnostic.column);
}

std::string format(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += format(diagnostic);
    return text;
}

bool hasErrors(const std::vector<Diagnostic>& diagnostics) {
    return std::ranges::count(diagnostics, Severity::error, &Diagnostic::severity) > 0;
}

}  // namespace inkey::source
