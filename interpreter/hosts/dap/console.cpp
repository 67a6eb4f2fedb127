#include "interpreter/hosts/dap/console.hpp"

#include <utility>

#include "interpreter/hosts/dap/hover.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/typed_values.hpp"

namespace inkey::dap {

// At the prompt `h` is help, but here it is the variable, if the program has one.
std::optional<std::string> Console::obey(std::string_view text) {
    text = syntax::trimBlanks(text);
    const bool isCommand =
        debug::Prompt::isCommand(text) && !debug::isExpression(debuggee_.debugger().machine(), text);
    if (text.starts_with(':') && !isCommand) throw debug::UserError("there is no such command (help lists them)");
    if (!isCommand) return std::nullopt;
    std::string answer = answerTo(text);
    if (answer.ends_with('\n')) answer.pop_back();
    return answer;
}

std::string Console::answerTo(std::string_view command) {
    answer_.emplace();
    try {
        prompt_.obey(command);
    } catch (...) {
        answer_.reset();
        throw;
    }
    breakpoints_.noticeDeletions();
    if (prompt_.hasQuit()) debuggee_.terminate();
    return *std::exchange(answer_, std::nullopt);
}

Json Console::completions(const Arguments& arguments) const {
    const std::string text = arguments.text("text");
    const int column = std::max(arguments.number("column") - client_.firstColumn, 0);
    const std::string_view typed = std::string_view(text).substr(0, offsetOfColumn(text, column));
    const std::size_t start = typed.find_last_of(debug::Prompt::kWordBreaks) + 1;
    Json targets = Json::array();
    for (const std::string& name : prompt_.completions(typed.substr(0, start), typed.substr(start)))
        targets.push_back({{"label", name}, {"length", utf16Length(typed.substr(start))}});
    return {{"targets", targets}};
}

void Console::say(std::string_view lines) {
    if (answer_)
        *answer_ += lines;
    else
        client_.output("console", lines);
}

debug::Stop Console::drive(debug::Debugger& debugger, debug::Motion motion) {
    debuggee_.follow(motion);
    client_.event("continued", {{"threadId", kOnlyThread}, {"allThreadsContinued", true}});
    return debugger.lastStop();
}

}  // namespace inkey::dap
