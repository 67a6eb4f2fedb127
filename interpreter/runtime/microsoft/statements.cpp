#include "interpreter/runtime/microsoft/statements.hpp"

#include <fmt/core.h>

#include "interpreter/runtime/microsoft/arrays.hpp"
#include "interpreter/runtime/microsoft/expressions.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/runtime/nodes/targets.hpp"
#include "interpreter/runtime/storage.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/microsoft/fields.hpp"

namespace inkey::runtime::microsoft {
namespace {

void readField(Machine& machine, const TargetNode& target) {
    const Location location = target.locate(machine);
    const DataItem& item = takeDataItem(machine);
    std::string scratch;
    const std::string_view field = item.value.string->evaluate(machine, scratch);
    if (machine.variables[location.slot].isString())
        store(machine, location, field);
    else if (const std::optional<Number> value = syntax::microsoft::numberInField(field))
        store(machine, location, *value);
    else
        fail(ReportCode::nonsense,
             fmt::format("READ wants a number, but the next DATA, in line {}, is \"{}\"",
                         (*machine.code)[item.step].place.line, syntax::printable(field.substr(0, 32))));
    ++machine.data.item;
}

ActionPtr bindReadText(Binder& binder, const syntax::Statement& statement) {
    std::vector<TargetPtr> fields;
    for (const syntax::Expression& target : statement.operands) fields.push_back(bindTarget(binder, target));
    return action([fields = std::move(fields)](Machine& machine) {
        for (const TargetPtr& field : fields) readField(machine, *field);
    });
}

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

}  // namespace

ActionPtr bindOwnStatement(Binder& binder, const syntax::Statement& statement) {
    using syntax::Command;
    switch (statement.command) {
    case Command::orElse: return bindElse(binder);
    case Command::onGoTo:
    case Command::onGoSub: return bindOn(binder, statement);
    case Command::stackedFor: return bindStackedFor(binder, statement);
    case Command::stackedNext: return bindStackedNext(binder, statement);
    case Command::dimList: return bindDimList(binder, statement);
    case Command::readText: return bindReadText(binder, statement);
    case Command::teletypePrint: return bindTeletypePrint(binder, statement);
    case Command::teletypeInput: return bindTeletypeInput(binder, statement);
    case Command::reseed: return bindReseed(binder, statement);
    case Command::end: return action([](Machine&) { fail(ReportCode::ok, {}); });
    default: return nullptr;
    }
}

}  // namespace inkey::runtime::microsoft
