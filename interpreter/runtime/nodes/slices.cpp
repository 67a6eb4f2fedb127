#include "interpreter/runtime/nodes/slices.hpp"

#include <fmt/format.h>

#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/nodes/elements.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::runtime {
namespace {

NumberPtr bindBound(Binder& binder, const syntax::Expression& bound) {
    if (bound.op == syntax::Op::omitted) return nullptr;
    binder.charge(cost::kSliceBound);
    return bindNumber(binder, bound);
}

[[noreturn]] void failSlice(std::size_t from, std::size_t to, std::size_t length) {
    const std::string written = from == to ? fmt::format("({})", from) : fmt::format("({} TO {})", from, to);
    fail(ReportCode::subscriptWrong,
         from == 0 ? fmt::format("{}: a string's characters are numbered from 1", written)
                   : fmt::format("{}: the string has {}", written, syntax::counted(length, "character")));
}

}  // namespace

void failNotWholeString(const Variable& variable) {
    if (!variable.exists()) failNotFound(variable);
    failSubscriptCount(variable, 0);
}

Slice::Slice(Binder& binder, const syntax::Expression& positionOrRange)
    : isRange_(positionOrRange.op == syntax::Op::range),
      from_(bindBound(binder, isRange_ ? positionOrRange.operands[0] : positionOrRange)),
      to_(isRange_ ? bindBound(binder, positionOrRange.operands[1]) : nullptr) {
    binder.charge(cost::kSlice);
}

// A slice that ends before it starts is empty, wherever its ends are.
void Slice::narrow(Machine& machine, Location& part) const {
    const std::size_t from = toWord(machine, first(machine), "a position in a string");
    const std::size_t to = to_        ? toWord(machine, to_->evaluate(machine), "a position in a string")
                           : isRange_ ? part.length
                                      : from;
    if (to >= from && (from == 0 || to > part.length)) failSlice(from, to, part.length);
    part =
        to < from ? Location{part.slot, false} : Location{part.slot, false, part.offset + from - 1, to - from + 1};
}

std::string_view Slice::of(Machine& machine, std::string_view text) const {
    Location part{.length = text.size()};
    narrow(machine, part);
    return text.substr(part.offset, part.length);
}

StringReference::StringReference(Binder& binder, const syntax::Expression& variable)
    : slot_(binder.slot(variable)) {
    for (const syntax::Expression& subscript : variable.operands) subscripts_.emplace_back(binder, subscript);
}

// The last dimension of a character array is the length of its strings, so it takes a slice and not a subscript.
Location StringReference::locateRow(Machine& machine, const Variable& array) const {
    const std::size_t wanted = array.sizes.size() - 1;
    std::vector<Number> values;
    for (std::size_t at = 0; at < std::min(wanted, subscripts_.size()); ++at)
        values.push_back(subscripts_[at].first(machine));
    const std::size_t row = offsetOfElement(machine, array, values);
    if (values.size() < wanted || subscripts_[wanted - 1].isRange()) failSubscriptCount(array, subscripts_.size());
    machine.clock.now += wanted * cost::kRowSubscript;
    const auto length = static_cast<std::size_t>(array.sizes.back());
    return {slot_, false, row * length, length};
}

Location StringReference::locate(Machine& machine, bool assigning) const {
    const Variable& variable = machine.variables[slot_];
    machine.clock.searchVariables(machine.variables.searchCost(slot_));
    if (!variable.exists() && !(assigning && subscripts_.empty())) failNotFound(variable);

    const std::size_t used = variable.isArray() ? variable.sizes.size() - 1 : 0;
    Location part =
        used > 0 ? locateRow(machine, variable) : Location{slot_, !variable.isArray(), 0, variable.text.size()};
    if (subscripts_.size() > used) subscripts_[used].narrow(machine, part);
    if (subscripts_.size() > used + 1)
        fail(ReportCode::nonsense, fmt::format("{} has too many subscripts here", variable.name));
    return part;
}

std::string_view StringReference::read(Machine& machine) const {
    const Location part = locate(machine, false);
    return {machine.variables[slot_].text.data() + part.offset, part.length};
}

}  // namespace inkey::runtime
