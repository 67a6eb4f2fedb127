#include "interpreter/hosts/native/testing/junit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/tools/golden/words.hpp"
#include "screen/display/characters.hpp"

namespace inkey::native {
namespace {

std::string xmlText(std::string_view text) {
    std::string escaped;
    for (const char32_t character : screen::decodeUtf8(golden::safeLines(text))) {
        if (std::u32string_view(U"<>&\"").find(character) != std::u32string_view::npos)
            escaped += fmt::format("&#{};", static_cast<int>(character));
        else  // XML forbids these two.
            escaped += screen::encodeUtf8(character == 0xFFFE || character == 0xFFFF ? screen::kInvalidCodePoint
                                                                                     : character);
    }
    return escaped;
}

std::string outcomeElement(const Verdict& verdict) {
    if (verdict.result == Verdict::Result::notRun) return R"(<skipped message="interrupted"/>)";
    if (verdict.result != Verdict::Result::failed) return "";
    return fmt::format("<failure type=\"{0}\" message=\"{1}\">{1}\n{2}</failure>", verdict.kind,
                       xmlText(verdict.message), xmlText(verdict.detail));
}

}  // namespace

std::string junitOf(const std::vector<Test>& tests, const std::vector<Verdict>& verdicts) {
    std::string cases;
    double seconds = 0;
    for (std::size_t at = 0; at < tests.size(); ++at) {
        cases += fmt::format(
            "    <testcase name=\"{0}\" classname=\"inkey\" file=\"{0}\" time=\"{1:.3f}\">{2}</testcase>\n",
            xmlText(screen::safeText(tests[at].path.string())), verdicts[at].seconds, outcomeElement(verdicts[at]));
        seconds += verdicts[at].seconds;
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="inkey" tests="{}" failures="{}" errors="0" skipped="{}" time="{:.3f}">
{}  </testsuite>
</testsuites>
)",
                       tests.size(), std::ranges::count(verdicts, Verdict::Result::failed, &Verdict::result),
                       std::ranges::count(verdicts, Verdict::Result::notRun, &Verdict::result), seconds, cases);
}

}  // namespace inkey::native
