#include "interpreter/runtime/nodes/microsoft/statements.hpp"

#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/executive/boot.hpp"
#include "interpreter/runtime/nodes/microsoft/arrays.hpp"
#include "interpreter/runtime/nodes/microsoft/expressions.hpp"
#include "interpreter/runtime/nodes/microsoft/teletype.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime::microsoft {
namespace {

// The bare form stirs the time into the seed, and so keeps any chance that the run began with.
ActionPtr bindReseed(Binder& binder, const syntax::Statement& statement) {
    if (!statement.operands.empty())
        return action([seed = binder.number(statement.operands[0])](Machine& machine) {
            seedFrom(machine, seed->evaluate(machine));
        });
    return action([](Machine& machine) {
        if (machine.settings.seedIsPinned) return;
        const Ticks stirred = machine.memory.word(sys::kSeed) + machine.clock.now / kTicksPerFrame;
        machine.memory.setWord(sys::kSeed, static_cast<int>(stirred & 0xFFFF));
    });
}

// Unlike a Spectrum's CLEAR, it leaves the screen alone and goes back to the first DATA.
ActionPtr bindClearVariables(Binder& binder) {
    binder.charge(cost::kClear);
    return action([](Machine& machine) {
        clearVariables(machine);
        restoreData(machine, 0);
        machine.goSubs.clear();
    });
}

ActionPtr bindDefFn(Binder& binder, const syntax::Statement& statement) {
    const Code& code = binder.code();
    binder.charge(code[binder.step() + 1].scanCost - code[binder.step()].scanCost);
    return action([name = statement.operands[0].text, step = binder.step()](Machine& machine) {
        machine.definitions.functions[name] = step;
    });
}

ActionPtr bindDefType(const syntax::Statement& statement) {
    return action([statement](Machine& machine) {
        std::string suffixes = machine.definitions.suffixes;
        syntax::microsoft::declareType(suffixes, statement);
        setSuffixes(machine, suffixes);
    });
}

}  // namespace

ActionPtr bindOwnStatement(Binder& binder, const syntax::Statement& statement) {
    using syntax::Command;
    switch (statement.command) {
    case Command::orElse: return bindElse(binder);
    case Command::onGoTo:
    case Command::onGoSub: return bindOn(binder, statement);
    case Command::stackedFor: return bindStackedFor(binder, statement);
    case Command::stackedNext: return bindStackedNext(binder, statement);
    case Command::whileLoop: return bindWhile(binder, statement);
    case Command::wend: return bindWend(binder);
    case Command::swap: return bindSwap(binder, statement);
    case Command::overwrite: return bindOverwrite(binder, statement);
    case Command::dimList: return bindDimList(binder, statement);
    case Command::readText: return bindRead(binder, statement);
    case Command::teletypePrint: return bindTeletypePrint(binder, statement);
    case Command::teletypeInput: return bindTeletypeInput(binder, statement);
    case Command::printUsing: return bindPrintUsing(binder, statement);
    case Command::awaitKeys: return bindAwaitKeys(binder, statement);
    case Command::bell: return action([](Machine& machine) { write(machine, "\a"); });
    case Command::clearVariables: return bindClearVariables(binder);
    case Command::defFn: return binder.code().outline().isSinclair() ? nullptr : bindDefFn(binder, statement);
    case Command::defType: return bindDefType(statement);
    case Command::optionBase:
    case Command::ignored: return action([](Machine&) {});
    case Command::reseed: return bindReseed(binder, statement);
    case Command::end: return action([](Machine&) { fail(ReportCode::ok, {}); });
    default: return nullptr;
    }
}

}  // namespace inkey::runtime::microsoft
