#include "interpreter/tools/debug/debugger.hpp"

#include "interpreter/driver/describe.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/tools/debug/edits.hpp"
#include "interpreter/tools/debug/machine_code/basic_memory.hpp"
#include "interpreter/tools/debug/navigator.hpp"
#include "interpreter/tools/debug/reload.hpp"
#include "interpreter/tools/debug/typed_values.hpp"
#include "interpreter/tools/debug/values.hpp"

namespace inkey::debug {

using runtime::Machine;
using runtime::Place;

Debugger::Debugger(Machine machine, tape::TapeStore& tapes, Options options)
    : navigator_(std::make_unique<Navigator>(std::move(machine), tapes, std::move(options))) {}

Debugger::~Debugger() = default;

const Machine& Debugger::machine() const { return navigator_->machine(); }
const Stop& Debugger::lastStop() const { return navigator_->lastStop(); }
bool Debugger::isMoving() const { return navigator_->isMoving(); }
bool Debugger::isInThePast() const { return navigator_->timeline.isInThePast(); }
Moment Debugger::now() const { return momentOf(machine()); }
Moment Debugger::earliest() const { return navigator_->timeline.history().earliest(); }
Moment Debugger::latest() const { return navigator_->timeline.latest(); }
std::size_t Debugger::historyBytes() const { return navigator_->timeline.history().bytes(); }
std::uint64_t Debugger::hits(int id) const { return navigator_->traps.hits(id); }
driver::Driver& Debugger::driver() { return navigator_->timeline.driver(); }

std::optional<std::vector<driver::Input>> Debugger::inputs() const {
    return navigator_->timeline.history().inputsUpTo(navigator_->timeline.present());
}

void Debugger::begin(Motion motion, std::optional<Place> place, std::uint64_t count) {
    Goal goal = goalOf(motion, place, machine());
    goal.count = count;
    navigator_->begin(motion, std::move(goal));
}

void Debugger::beginSeek(Moment moment) { navigator_->beginSeek(moment); }

std::optional<Stop> Debugger::advance(runtime::Ticks until) { return navigator_->advance(until); }

std::optional<Stop> Debugger::advanceBy(const std::function<driver::Status()>& runSlice) {
    return navigator_->advanceBy(runSlice);
}

Stop Debugger::pause() { return isMoving() ? navigator_->halt({Reason::paused}) : lastStop(); }

Stop Debugger::move(Motion motion, std::optional<Place> place, const std::function<bool()>& shouldPause) {
    begin(motion, place);
    while (!advance())
        if (shouldPause && shouldPause()) return pause();
    return lastStop();
}

Stop Debugger::goBackTo(Moment moment) {
    if (moment >= now()) throw UserError("that has not happened yet");
    navigator_->rewind(moment);
    return navigator_->halt({Reason::arrived});
}

Stop Debugger::goBackTo(const runtime::DrawnBy& drawn) { return goBackTo(momentBefore(drawn)); }

runtime::Index Debugger::check(const Breakpoint& breakpoint) const {
    Traps({}).set(machine(), std::vector{breakpoint});
    return stepAt(machine(), breakpoint.where);
}

void Debugger::check(const Watchpoint& watchpoint) const {
    Traps({}).set(navigator_->machine(), std::vector{watchpoint});
}

void Debugger::setBreakpoints(const std::vector<Breakpoint>& breakpoints) {
    navigator_->traps.set(machine(), breakpoints);
    navigator_->noteNewTraps();
}

void Debugger::setWatchpoints(const std::vector<Watchpoint>& watchpoints) {
    navigator_->traps.set(navigator_->machine(), watchpoints);
    navigator_->noteNewTraps();
}

std::vector<Breakpoint> Debugger::breakpoints() const { return navigator_->traps.breakpoints(); }
std::vector<Watchpoint> Debugger::watchpoints() const { return navigator_->traps.watchpoints(); }

void Debugger::setTrace(std::function<void(const Machine&)> trace) { navigator_->setTrace(std::move(trace)); }

std::string Debugger::evaluate(std::string_view expression) const {
    const Machine whole = reconciled(machine());
    if (const std::optional<Field> field = systemVariableOf(whole, expression))
        return std::to_string(field->read(whole.memory));
    const runtime::Variable* variable = findVariable(whole, expression);
    if (variable && variable->isArray()) return show(*variable).value;
    return driver::valueAsText(valueOf(machine(), expression));
}

void Debugger::set(std::string_view target, std::string_view expression) {
    navigator_->change(editFor(machine(), target, expression), target.size() + expression.size());
}

Stop Debugger::jump(Place place) {
    const runtime::Index step = stepAt(machine(), place);
    const Place found = (*machine().code)[step].place;
    navigator_->leaveStatement();
    navigator_->change([found](Machine& changed) { jumpTo(changed, found); }, 0);
    return navigator_->halt({Reason::jumped});
}

std::vector<std::string> Debugger::reload(const syntax::Program& program) {
    if (program.lines.empty()) throw UserError("the file has no lines");
    if (program.dialect != machine().code->program().dialect)
        throw UserError("the file now reads as the other dialect of BASIC: start again, or name the dialect");
    navigator_->leaveStatement();
    Machine trial = machine();
    std::vector<std::string> losses = swapProgram(trial, program);
    navigator_->change([program](Machine& changed) { swapProgram(changed, program); }, 2 * storedSize(program));
    if (!isMoving() && !machine().report) navigator_->halt({Reason::jumped});
    return losses;
}

void Debugger::addKeys(const std::deque<screen::Key>& keys) {
    navigator_->change([keys](Machine& machine) { addScriptedKeys(machine, keys); }, keys.size());
}

void Debugger::dropFuture() { navigator_->dropFuture(); }

void Debugger::input(const driver::Input& input) { navigator_->give(input); }

}  // namespace inkey::debug
