// Drops what does nothing. Every line keeps its number, and a jump to one that has gone comes to the next.

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/tools/shrink/layout.hpp"
#include "interpreter/tools/shrink/obstacles.hpp"

namespace inkey::shrink {
namespace {

void keepOnly(Work& work, const std::vector<bool>& isKept) {
    const Outline& outline = work.facts.outline;
    std::vector<syntax::Line>& lines = work.program.program.lines;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        lines[line].text.clear();
        bool followsThen = false;
        for (StepIndex step = outline.startOfLine(line); step < outline.startOfLine(line + 1); ++step) {
            if (!isKept[step]) continue;
            append(lines[line].text, outline.textOf(step), followsThen);
            followsThen = outline[step].command == Command::ifThen;
        }
    }
    std::erase_if(lines, [](const syntax::Line& line) { return line.text.empty(); });
    // No lines at all would not be a program.
    if (lines.empty()) lines.push_back({1, {static_cast<char>(syntax::Keyword::rem)}});
}

/// Colour codes go too, since outside a string they colour only the listing.
std::string withoutSpaces(std::string_view text) {
    std::string kept;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size();) {
        const int code = syntax::byteOf(text[at]);
        const bool isNumber = !quoted && code == syntax::control::kNumber;
        const std::size_t size = isNumber ? syntax::kHiddenNumberSize : quoted ? 1 : 1 + syntax::operandCount(code);
        if (quoted || isNumber || code > ' ') kept += text.substr(at, size);
        quoted ^= code == '"';
        at += size;
    }
    return kept;
}

}  // namespace

void dropRemarks(Work& work) {
    std::vector<bool> isKept;
    for (const Step& step : work.facts.outline.steps())
        isKept.push_back(step.command != Command::rem && step.command != Command::empty);
    keepOnly(work, isKept);
}

void dropSpaces(Work& work) {
    for (syntax::Line& line : work.program.program.lines) line.text = withoutSpaces(line.text);
}

void dropDeadLines(Work& work) {
    keepOnly(work, liveSteps(work.facts));
    const std::vector<syntax::Line>& before = work.facts.outline.program().lines;
    const auto isGone = [&](const syntax::Line& line) {
        return !std::ranges::binary_search(work.program.program.lines, line.number, {}, &syntax::Line::number);
    };
    for (auto first = before.begin(); (first = std::find_if(first, before.end(), isGone)) != before.end();) {
        const auto after = std::find_if_not(first, before.end(), isGone);
        work.detail += fmt::format("{}{}", work.detail.empty() ? "" : ", ", first->number);
        if (after - first > 1) work.detail += fmt::format(" to {}", (after - 1)->number);
        first = after;
    }
}

}  // namespace inkey::shrink
