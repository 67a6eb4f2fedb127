#include "interpreter/tools/profile/routine_names.hpp"

#include <fmt/format.h>

#include "interpreter/syntax/listing.hpp"

namespace inkey::profile {
namespace {

constexpr std::size_t kLongestTitle = 40;

std::string remarkOn(const runtime::Code& code, std::size_t lineIndex) {
    if (code[code.startOfLine(lineIndex)].command != syntax::Command::rem) return {};
    constexpr std::string_view kOrnaments = " =*-#+~_'";
    std::string text = syntax::listLine(code.program().lines[lineIndex].text, code.program().dialect).text;
    text.erase(0, text.find_first_not_of(' '));
    if (text.starts_with("REM") || text.starts_with("rem")) text.erase(0, 3);
    text = text.erase(0, text.find_first_not_of(kOrnaments)).substr(0, kLongestTitle);
    return text.erase(text.find_last_not_of(kOrnaments) + 1);
}

}  // namespace

std::string routineName(std::string_view lineName, const runtime::Code& code, std::size_t lineIndex) {
    std::string title = remarkOn(code, lineIndex);
    if (title.empty() && lineIndex > 0) title = remarkOn(code, lineIndex - 1);
    return fmt::format("{}{}{}", lineName, title.empty() ? "" : " ", title);
}

}  // namespace inkey::profile
