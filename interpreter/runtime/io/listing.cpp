#include "interpreter/runtime/io/listing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"

namespace inkey::runtime {
namespace {

/// The ROM prints the thousands as one character, however many there are.
std::string listedNumber(int number) {
    if (number <= syntax::kLastLineNumber) return fmt::format("{:4}", number);
    return fmt::format("{}{:03}", static_cast<char>('0' + number / 1000), number % 1000);
}

std::string withoutHiddenNumbers(std::string_view text) {
    std::string shown;
    for (std::size_t at = 0; at < text.size() && text[at] != syntax::control::kEnter;) {
        if (text[at] == syntax::control::kNumber)
            at += syntax::kHiddenNumberSize;
        else
            shown += text[at++];
    }
    return shown;
}

/// The marker takes the place of the space before the first keyword, so that keyword is spelt out here.
std::string marked(std::string text) {
    if (text.empty() || !syntax::isKeyword(syntax::byteOf(text[0]))) return '>' + text;
    const auto keyword = static_cast<syntax::Keyword>(text[0]);
    return fmt::format(">{}{}{}", spelling(keyword), spaceAfter(keyword) ? " " : "", text.substr(1));
}

}  // namespace

std::string listFrom(Machine& machine, int firstLine) {
    const syntax::Program program = currentProgram(machine);
    const bool sinclair = program.dialect == syntax::Dialect::sinclair;
    if (sinclair) firstLine &= 0x3FFF;
    machine.memory.setWord(sys::kEPpc, firstLine);

    std::string listing;
    auto line =
        std::ranges::find_if(program.lines, [&](const syntax::Line& each) { return each.number >= firstLine; });
    for (; line != program.lines.end() && (!sinclair || line->number < kNoLineFrom); ++line) {
        std::string text = withoutHiddenNumbers(line->text);
        if (sinclair)
            listing += listedNumber(line->number) + (line->number == firstLine ? marked(text) : text);
        else
            listing += fmt::format("{} {}", line->number, text);
        listing += syntax::control::kEnter;
    }
    return listing;
}

}  // namespace inkey::runtime
