#include "screen/terminal/key_reports.hpp"

#include <charconv>

namespace inkey::screen {
namespace {

constexpr int kShiftBit = 1;
constexpr int kControlBit = 4;

std::string_view partOf(std::string_view text, char separator, int index) {
    for (; index > 0; --index) {
        const std::size_t end = text.find(separator);
        text = end == std::string_view::npos ? std::string_view() : text.substr(end + 1);
    }
    return text.substr(0, text.find(separator));
}

int numberIn(std::string_view body, int field, int part, int otherwise) {
    const std::string_view digits = partOf(partOf(body, ';', field), ':', part);
    std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
    return otherwise;
}

}  // namespace

KeyReport readKeyReport(std::string_view body) {
    const int code = numberIn(body, 0, 0, 1);
    const int modifiers = numberIn(body, 1, 0, 1) - 1;
    const int action = numberIn(body, 1, 1, 0);
    const int character = (modifiers & kShiftBit) != 0 ? numberIn(body, 0, 1, code) : code;
    const int text = numberIn(body, 2, 0, 0);
    const bool isPlainLetter = body.back() == 'u' && (text != 0 || (modifiers == 0 && code >= ' ' && code <= '~'));
    return {
        .code = code,
        .last = body.back(),
        .typed = static_cast<char32_t>(text != 0 ? text : character),
        .withControl = (modifiers & kControlBit) != 0,
        .action = action == 2 || action == 3 ? static_cast<KeyReport::Action>(action) : KeyReport::Action::press,
        .provesReleases = action != 0 || isPlainLetter};
}

}  // namespace inkey::screen
