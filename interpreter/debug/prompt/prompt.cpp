// The commands that move the program or change it.
#include "interpreter/debug/prompt/prompt.hpp"

#include <fmt/format.h>

#include "interpreter/debug/prompt/arguments.hpp"
#include "interpreter/debug/prompt/views.hpp"
#include "interpreter/debug/values.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/source/row.hpp"

namespace inkey::debug {

void Prompt::obey(std::string_view line) {
    std::string_view arguments = line;
    const std::string_view word = takeWord(arguments);
    if (word.empty() || word.starts_with('#')) return;
    lastMotion_.clear();
    const Command& command = find(word);
    if (command.arguments.empty()) expectNoMore(arguments);
    if (command.obey) return (this->*command.obey)(arguments);
    move(command.motion, arguments);
    lastMotion_ = line;
}

void Prompt::repeat() { obey(std::string(lastMotion_)); }

void Prompt::showStop() { host_.say(stopView(machine(), debugger_.lastStop(), host_.width())); }

void Prompt::move(Motion motion, std::string_view arguments) {
    const bool hasPlace = motion == Motion::until && !arguments.empty();
    const std::optional<runtime::Place> place = hasPlace ? std::optional(readPlace(arguments)) : std::nullopt;
    const bool isResume = motion == Motion::resume || motion == Motion::reverseResume;
    for (int count = hasPlace || arguments.empty() ? 1 : readWhole(arguments, "a count", 1); count > 0; --count) {
        debugger_.begin(motion, place);
        const Reason reason = host_.drive(debugger_, motion).reason;
        const bool wasTrapped = reason == Reason::breakpoint || reason == Reason::watchpoint;
        if (host_.isInterrupted() || !(isResume ? wasTrapped : reason == Reason::arrived)) break;
    }
    showStop();
}

void Prompt::restart(std::string_view /*arguments*/) {
    if (machine().statements != 0) debugger_.goBackTo(0);
    showStop();
}

void Prompt::quit(std::string_view /*arguments*/) { hasQuit_ = true; }

void Prompt::set(std::string_view arguments) {
    const auto parts = splitAssignment(arguments);
    change([&] { debugger_.set(parts.first, parts.second); });
}

void Prompt::change(const std::function<void()>& edit) {
    // After an error, all that there is to lose is the error.
    const bool hadFuture = debugger_.isInThePast() && debugger_.lastStop().reason != Reason::error;
    edit();
    if (hadFuture) host_.say("What came after this is forgotten.\n");
}

void Prompt::keys(std::string_view arguments) {
    if (arguments.empty()) throw UserError("the keys are missing, as in: keys yes\\n");
    // Quotes let the keys start or end with a space.
    if (arguments.size() > 2 && arguments.starts_with('"') && arguments.ends_with('"'))
        arguments = arguments.substr(1, arguments.size() - 2);
    change([&] { debugger_.addKeys(driver::parseKeys(arguments)); });
}

void Prompt::trace(std::string_view arguments) {
    const std::string word = source::lowerCase(arguments);
    if (word == "off") return debugger_.setTrace({});
    if (word != "on") expectNoMore(arguments);
    debugger_.setTrace([this](const runtime::Machine& running) {
        const runtime::BoundStatement& step = (*running.code)[running.next];
        host_.say(fmt::format("[{}] {}\n", describe(step.place), listedPart(running, running.next, step.span)));
    });
}

}  // namespace inkey::debug
