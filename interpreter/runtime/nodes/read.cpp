// READ, in both dialects.
#include <fmt/format.h>

#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/nodes/microsoft/statements.hpp"
#include "interpreter/runtime/nodes/planner.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/runtime/state/costs128.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/microsoft/fields.hpp"

namespace inkey::runtime {
namespace {

/// The item that READ has come to. It is stepped past once it has been stored.
const DataItem& takeDataItem(Machine& machine) {
    const Code& code = *machine.code;
    if (machine.data.item >= code.data().size())
        fail(ReportCode::outOfData,
             code.data().empty() ? "the program has no DATA" : "READ has gone past the last DATA");
    const DataItem& item = code.data()[machine.data.item];
    if (const Ticks start = code[item.step].scanCost; start >= machine.data.scanned) {
        searchFor(machine, code[item.step].place.line, start - machine.data.scanned);
        machine.data.scanned = code[item.step + 1].scanCost;
    }
    return item;
}

void storeItem(Machine& machine, const Location& location, const DataItem& item) {
    Value value = item.value.evaluate(machine);
    const auto* text = std::get_if<std::string>(&value);
    if ((text != nullptr) != machine.variables[location.slot].isString())
        fail(ReportCode::nonsense,
             fmt::format("READ wants a {}, but the next DATA, in line {}, is a {}", text ? "number" : "string",
                         (*machine.code)[item.step].place.line, text ? "string" : "number"));
    store(machine, location, value);
}

/// In the Microsoft dialect every item is text, which may spell a number.
void storeField(Machine& machine, const Location& location, const DataItem& item) {
    std::string scratch;
    const std::string_view field = item.value.string->evaluate(machine, scratch);
    if (machine.variables[location.slot].isString())
        store(machine, location, field);
    else if (const std::optional<Number> value = syntax::microsoft::numberInField(field))
        microsoft::storeRead(machine, location, *value);
    else
        fail(ReportCode::nonsense,
             fmt::format("READ wants a number, but the next DATA, in line {}, is \"{}\"",
                         (*machine.code)[item.step].place.line, syntax::printable(field.substr(0, 32))));
}

class Read final : public Action {
public:
    Read(Binder& binder, const syntax::Statement& statement)
        : readsText_(statement.command == syntax::Command::readText) {
        if (!readsText_) binder.charge(statement.operands.size() * cost::kRead);
        for (const syntax::Expression& target : statement.operands) targets_.emplace_back(binder, target);
    }

    Index run(Machine& machine, Index /*step*/) const override { return readFrom(machine, 0); }

    Index resume(Machine& machine, Suspension& ended) const override {
        if (!ended.isInValue) return readFrom(machine, ended.stage);
        return readInto(machine, ended.target) ? readFrom(machine, ended.stage + 1)
                                               : awaitValueFor(machine, ended.stage, ended.target);
    }

private:
    Index readFrom(Machine& machine, std::size_t first) const {
        for (std::size_t at = first; at < targets_.size(); ++at) {
            if (!targets_[at].plan.carryOut(machine)) return awaitValue(machine, at);
            const Location location = targets_[at].node->locate(machine);
            const DataItem& item = takeDataItem(machine);
            if (!readsText_) item.value.staticCost.charge(machine);
            if (machine.spectrum128.runsBasic128) machine.clock.now += cost128::kReadItem;
            if (!readInto(machine, location)) return awaitValueFor(machine, at, location);
        }
        return machine.current + 1;
    }

    /// Gives false if the item has paused.
    bool readInto(Machine& machine, const Location& location) const {
        const DataItem& item = takeDataItem(machine);
        if (!item.value.plan.carryOut(machine)) return false;
        (readsText_ ? storeField : storeItem)(machine, location, item);
        ++machine.data.item;
        return true;
    }

    bool readsText_;
    std::vector<PlannedTarget> targets_;
};

}  // namespace

ActionPtr bindRead(Binder& binder, const syntax::Statement& statement) {
    return std::make_unique<Read>(binder, statement);
}

}  // namespace inkey::runtime
