#include "interpreter/runtime/nodes/statements.hpp"

#include <algorithm>
#include <array>

#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/basic/warnings.hpp"
#include "interpreter/runtime/executive/boot.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/nodes/basic128.hpp"
#include "interpreter/runtime/nodes/loops.hpp"
#include "interpreter/runtime/nodes/microsoft/statements.hpp"
#include "interpreter/runtime/nodes/planner.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {
namespace {

using syntax::Command;
using syntax::Statement;

ActionPtr passingBy(Binder& binder, Ticks ticks) {
    binder.charge(ticks);
    return action([](Machine&) {});
}

ActionPtr failing(ReportCode code, std::string cause) {
    return action([code, cause = std::move(cause)](Machine&) { fail(code, cause); });
}

/// `callsCode` says that the statement is there for its USR, and so that its author may not mean to set the seed.
void randomize(Machine& machine, int seed, bool callsCode) {
    if (seed == 0 && machine.settings.seedIsPinned) {
        const bool hasUsedRnd = machine.memory.word(sys::kSeed) != machine.settings.seed;
        if (callsCode && hasUsedRnd) warnOnce(machine, fault::kReseeding);
        return;
    }
    machine.memory.setWord(sys::kSeed, seed != 0 ? seed : seedFromClock(machine));
}

ActionPtr bindRandomize(Binder& binder, const Statement& statement) {
    return taking<toWord>(
        binder, statement, cost::kRandomize, "RANDOMIZE's seed",
        [callsCode = binder.callsCode()](Machine& machine, int seed) { randomize(machine, seed, callsCode); });
}

Index whereToContinue(Machine& machine) {
    const Place place{machine.memory.word(sys::kOldppc), machine.memory.byte(sys::kOspcc)};
    searchFor(machine, place.line, 0);
    return machine.code->find(place);
}

/// These act between one evaluation and the next, or evaluate nothing where they stand.
bool plansForItself(Command command) {
    using enum Command;
    constexpr std::array kCommands = {print, lprint, input, plot,     draw,          circle,
                                      read,  data,   defFn, readText, teletypePrint, teletypeInput};
    return std::ranges::find(kCommands, command) != kCommands.end();
}

ActionPtr bindByCommand(Binder& binder, const Statement& statement) {
    if (ActionPtr bound = microsoft::bindOwnStatement(binder, statement)) return bound;
    const Code& code = binder.code();
    switch (statement.command) {
    case Command::nonsense: return bindNonsense(binder, statement);
    case Command::stop: return failing(ReportCode::stop, {});
    case Command::microdrive: return failing(ReportCode::invalidStream, "a 48K Spectrum has no Microdrive");
    case Command::data:
    case Command::defFn: return passingBy(binder, code[binder.step() + 1].scanCost - code[binder.step()].scanCost);
    case Command::let: return bindLet(binder, statement);
    case Command::dim: return bindDim(binder, statement);
    case Command::read: return bindRead(binder, statement);
    case Command::restore: return taking<toWord>(binder, statement, cost::kRestore, "RESTORE's line", restoreData);
    case Command::clear: return taking<toWord>(binder, statement, cost::kClear, "CLEAR's address", clear);
    case Command::randomize: return bindRandomize(binder, statement);
    case Command::newProgram: return action([](Machine&) { throw Restart{}; });
    case Command::continueRun: return branchingAction([](Machine& machine) { return whereToContinue(machine); });
    case Command::ifThen: return bindIf(binder, statement);
    case Command::goTo: return bindGoTo(binder, statement);
    case Command::goSub: return bindGoSub(binder, statement);
    case Command::returnFromSub: return bindReturn(binder);
    case Command::run: return bindRun(binder, statement);
    case Command::forLoop: return bindFor(binder, statement);
    case Command::next: return bindNext(binder, statement);
    case Command::print: return bindPrint(binder, statement, kPrintStream);
    case Command::lprint: return bindPrint(binder, statement, kPrinterStream);
    case Command::list: return bindList(binder, statement, kPrintStream);
    case Command::llist: return bindList(binder, statement, kPrinterStream);
    case Command::input: return bindInput(binder, statement);
    case Command::save: return bindSave(binder, statement);
    case Command::load:
    case Command::verify:
    case Command::merge: return bindLoad(binder, statement);
    case Command::play:
    case Command::spectrum:
    case Command::catalogue:
    case Command::erase: return bind128Statement(binder, statement);
    default: return bindDeviceStatement(binder, statement);
    }
}

}  // namespace

NumberPtr bindWholeOperand(Binder& binder, const Statement& statement, std::size_t at) {
    binder.charge(cost::kInteger);
    return at < statement.operands.size() ? binder.number(statement.operands[at])
                                          : numberNode([](Machine&) { return Number(); });
}

ActionPtr bindStatement(Binder& binder, const Statement& statement) {
    if (statement.command == Command::empty) return passingBy(binder, cost::kEmptyStatement);
    if (statement.command == Command::rem) return passingBy(binder, cost::kRem);
    if (statement.beforeJunk.empty()) binder.charge(cost::kStatement);
    if (!plansForItself(statement.command) && needsPlan(binder.code(), statement))
        return bindAfterPlan(binder, statement, bindByCommand);
    return bindByCommand(binder, statement);
}

}  // namespace inkey::runtime
