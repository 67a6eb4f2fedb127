#include "interpreter/runtime/executive/waiting.hpp"

#include "interpreter/runtime/io/editor.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/keys.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

using Wait = Suspension::Wait;

void awaitInterrupt(Machine& machine) {
    machine.clock.wait(kTicksPerFrame - machine.clock.now % kTicksPerFrame);
    catchUp(machine);
}

// A key that is already waiting ends a pause, but only at the next interrupt.
std::optional<Stop> servePause(Machine& machine, Suspension& pause) {
    if (pause.frames == 0) {
        if (noKeyIsComing(machine)) return Stop::wantsKey;
        look(machine);
    }
    noteEvent(machine, event::kPause);
    awaitInterrupt(machine);
    // PAUSE counts interrupts, so it never ends if machine code has left them off.
    if (!machine.z80.iff1) return std::nullopt;
    const bool timeIsUp = pause.frames != 0 && --pause.frames == 0;
    pause.isOver = takeKey(machine).has_value() || timeIsUp;
    return std::nullopt;
}

void answerPrompt(Machine& machine, Suspension& prompt, screen::Key key) {
    prompt.wait == Wait::scrollPrompt ? answerScrollPrompt(machine, key) : clearLowerScreen(machine);
    prompt.isOver = !machine.printing.held;
}

std::optional<Stop> serveKeyWait(Machine& machine, Suspension& suspension) {
    const bool isPrompt = suspension.wait != Wait::line;
    if (isPrompt) answerUnattended(machine);
    if (noKeyIsComing(machine)) return Stop::wantsKey;
    if (!isPrompt) look(machine);

    if (const std::optional<screen::Key> key = takeKey(machine); !key)
        awaitInterrupt(machine);
    else if (isPrompt)
        answerPrompt(machine, suspension, *key);
    else
        suspension.isOver = editLine(machine, suspension.line, *key);
    return std::nullopt;
}

std::optional<Stop> serveAnyKey(Machine& machine, Suspension& suspension) {
    if (noKeyIsComing(machine)) return Stop::wantsKey;
    look(machine);
    suspension.isOver = machine.memory.is(flag::kNewKey);
    if (!suspension.isOver) awaitInterrupt(machine);
    return std::nullopt;
}

}  // namespace

void answerUnattended(Machine& machine) {
    if (machine.settings.promptsAnswerThemselves || !machine.keyboard.script.empty()) typeKey(machine, 'y');
}

void answerScrollPrompt(Machine& machine, screen::Key key) {
    clearLowerScreen(machine);
    if (key == ' ' || syntax::toLower(key) == 'n') fail(ReportCode::breakRepeats, {});
    releaseHeldText(machine);
}

bool awaitsKey(const Machine& machine) {
    const auto& suspension = machine.suspension;
    if (!suspension || suspension->isOver) return false;
    if (suspension->wait == Wait::tape || suspension->wait == Wait::expression) return false;
    return suspension->wait != Wait::pause || suspension->frames == 0;
}

std::optional<Stop> serveWait(Machine& machine, Ticks until) {
    Suspension& suspension = *machine.suspension;
    if (suspension.isOver) return std::nullopt;
    if (suspension.wait == Wait::tape) return Stop::wantsTape;
    if (machine.clock.now >= until) return Stop::budget;
    if (suspension.wait == Wait::expression) {
        machine.deadline = until;
        suspension.isOver = true;
        return std::nullopt;
    }
    if (suspension.endsAtAnyKey) return serveAnyKey(machine, suspension);
    return suspension.wait == Wait::pause ? servePause(machine, suspension) : serveKeyWait(machine, suspension);
}

}  // namespace inkey::runtime
