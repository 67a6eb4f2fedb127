// The commands that move the program or change it.
#include "interpreter/tools/debug/prompt/prompt.hpp"

#include <fmt/format.h>

#include "interpreter/runtime/code.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/arguments.hpp"
#include "interpreter/tools/debug/prompt/views.hpp"
#include "interpreter/tools/debug/typed_values.hpp"
#include "screen/display/characters.hpp"

namespace inkey::debug {

void Prompt::obey(std::string_view line) {
    std::string_view arguments = line;
    const std::string_view word = takeWord(arguments);
    if (word.empty() || word.starts_with('#')) return;
    lastMotion_.clear();
    if (!isCommand(line) && isExpression(machine(), syntax::trimBlanks(line)))
        return print(syntax::trimBlanks(line));
    const Command& command = find(word);
    if (command.arguments.empty()) expectNoMore(arguments);
    if (command.obey) return (this->*command.obey)(arguments);
    move(command.motion, arguments);
    lastMotion_ = line;
}

void Prompt::repeat() { obey(std::string(lastMotion_)); }

void Prompt::showStop() {
    if (!debugger_.isMoving()) host_.showStop(stopView(machine(), debugger_.lastStop(), host_.width()));
}

runtime::Place Prompt::placeNamed(std::string_view word) const {
    if (!word.starts_with('@')) return readPlace(word);
    const std::string_view label = word.substr(0, word.find(':'));
    const std::optional<int> line = host_.lineOfLabel(label.substr(1));
    if (!line) throw UserError(fmt::format("no line has the label {}", screen::safeText(label)));
    return readPlace(fmt::format("{}{}", *line, word.substr(label.size())));
}

void Prompt::move(Motion motion, std::string_view arguments) {
    const bool hasPlace = motion == Motion::until && !arguments.empty();
    const std::optional<runtime::Place> place = hasPlace ? std::optional(placeNamed(arguments)) : std::nullopt;
    const int count = hasPlace || arguments.empty() ? 1 : readWhole(arguments, "a count", 1);
    host_.expectStopped();
    debugger_.begin(motion, place, count);
    host_.drive(debugger_, motion);
    showStop();
}

void Prompt::restart(std::string_view /*arguments*/) {
    host_.expectStopped();
    if (debugger_.now() != 0) debugger_.goBackTo(0);
    showStop();
}

void Prompt::jump(std::string_view arguments) {
    const runtime::Place place = placeNamed(arguments);
    host_.expectStopped();
    change([&] { debugger_.jump(place); });
    showStop();
}

void Prompt::reload(std::string_view /*arguments*/) {
    change([&] {
        for (const std::string& loss : host_.reload(debugger_)) host_.say(loss + '\n');
    });
    showStop();
}

void Prompt::quit(std::string_view /*arguments*/) { hasQuit_ = true; }

void Prompt::set(std::string_view arguments) {
    const auto parts = splitAssignment(arguments);
    host_.expectStopped();
    change([&] { debugger_.set(parts.first, parts.second); });
}

void Prompt::let(std::string_view arguments) {
    set(arguments);
    const std::string_view target = splitAssignment(arguments).first;
    host_.isEditor() ? host_.say(debugger_.evaluate(target) + '\n') : print(target);
}

void Prompt::poke(std::string_view arguments) {
    const auto [address, value] = splitAtComma(arguments);
    if (value.empty()) throw UserError("the value is missing, as in: poke 22528,16");
    set(fmt::format("PEEK {}={}", addressOf(machine(), address), value));
}

void Prompt::change(const std::function<void()>& edit) {
    // After an error, all that there is to lose is the error.
    const bool hadFuture = debugger_.isInThePast() && debugger_.lastStop().reason != Reason::error;
    edit();
    host_.noteChange();
    if (hadFuture) host_.say("What came after this is forgotten.\n");
}

void Prompt::keys(std::string_view arguments) {
    if (arguments.empty()) throw UserError("the keys are missing, as in: keys yes\\n");
    // Quotes let the keys start or end with a space.
    change([&] { debugger_.addKeys(driver::parseKeys(unquoted(arguments))); });
}

void Prompt::trace(std::string_view arguments) {
    const std::string word = source::lowerCase(arguments);
    if (word == "off") return debugger_.setTrace({});
    if (word != "on") expectNoMore(arguments);
    debugger_.setTrace([this](const runtime::Machine& running) {
        const runtime::BoundStatement& step = (*running.code)[running.next];
        if (host_.isEditor()) return host_.say(describe(step.place) + '\n');
        host_.say(fmt::format("[{}] {}\n", describe(step.place), listedPart(running, running.next, step.span)));
    });
}

}  // namespace inkey::debug
