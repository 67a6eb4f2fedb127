#include "interpreter/dap/console.hpp"

#include "interpreter/debug/prompt/arguments.hpp"
#include "interpreter/driver/input.hpp"
#include "interpreter/source/row.hpp"

namespace inkey::dap {
namespace {

constexpr std::string_view kConsoleHelp =
    R"(Any BASIC expression gives its value. LET sets a variable. Besides:
:keys TEXT          keys to press as the program asks for them; \n is ENTER
:screen             the screen as text
:who ROW COL        the statement that last drew a cell
:who ROW COL back   go back to just before it did
:until [LINE]       run to a line, or out of a loop
:reverse-next       step back, over a GO SUB
:reverse-finish     go back to the GO SUB that called this subroutine
:trace on|off       name each statement as it runs)";

std::string who(std::string_view words, Debuggee& debuggee) {
    const int row = debug::readWhole(debug::takeWord(words), "a row", 0, screen::kRows - 1);
    const int column = debug::readWhole(debug::takeWord(words), "a column", 0, screen::kColumns - 1);
    if (words != "back") debug::expectNoMore(words);
    const runtime::DrawnBy drawn = debuggee.debugger().machine().drawnBy[row * screen::kColumns + column];
    if (drawn.statementCount == 0) return "Nothing has drawn that cell";
    if (words == "back") debuggee.whenStopped().goBackTo(drawn.statementCount - 1);
    return "Drawn by " + debug::describe(drawn.place);
}

std::string moveFromConsole(Debuggee& debuggee, Client& client, debug::Motion motion, std::string_view place = {}) {
    debuggee.whenStopped().move(motion, place.empty() ? std::nullopt : std::optional(debug::readPlace(place)));
    client.event("continued", {{"threadId", kOnlyThread}, {"allThreadsContinued", true}});
    return {};
}

std::string addKeys(std::string_view text, Debuggee& debuggee) {
    if (text.empty()) throw debug::UserError("expected some keys");
    debuggee.debugger().addKeys(driver::parseKeys(text));
    return {};
}

std::string setTrace(std::string_view state, Debuggee& debuggee, Client& client) {
    if (state != "on" && state != "off") throw debug::UserError("expected on or off");
    const auto tell = [&client](const runtime::Machine& machine) {
        client.output("console", debug::describe((*machine.code)[machine.next].place) + '\n');
    };
    debuggee.debugger().setTrace(state == "on" ? std::function(tell) : nullptr);
    return {};
}

std::string let(std::string_view assignment, Debuggee& debuggee) {
    const auto [target, value] = debug::splitAssignment(assignment);
    debuggee.whenStopped().debugger().set(target, value);
    return debuggee.debugger().evaluate(target);
}

}  // namespace

std::optional<std::string> obeyConsole(std::string_view text, Debuggee& debuggee, Client& client) {
    const std::string word = source::lowerCase(debug::takeWord(text));
    if (word == "let") return let(text, debuggee);
    if (!word.starts_with(':')) return std::nullopt;
    if (word == ":help") return std::string(kConsoleHelp);
    if (word == ":keys") return addKeys(text, debuggee);
    if (word == ":screen") return boxedScreen(debuggee.debugger().machine());
    if (word == ":who") return who(text, debuggee);
    if (word == ":until") return moveFromConsole(debuggee, client, debug::Motion::until, text);
    if (word == ":reverse-next") return moveFromConsole(debuggee, client, debug::Motion::reverseNext);
    if (word == ":reverse-finish") return moveFromConsole(debuggee, client, debug::Motion::reverseFinish);
    if (word == ":trace") return setTrace(text, debuggee, client);
    throw debug::UserError("there is no such command (:help lists them)");
}

}  // namespace inkey::dap
