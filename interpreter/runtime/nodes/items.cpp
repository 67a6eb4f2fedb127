#include "interpreter/runtime/nodes/items.hpp"

#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/colours.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/nodes/planner.hpp"
#include "interpreter/runtime/nodes/stacking.hpp"
#include "interpreter/runtime/nodes/targets.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

namespace control = syntax::control;
using ItemKind = syntax::Item::Kind;

Ticks costOfItem(const syntax::Item& item) {
    switch (item.kind) {
    case ItemKind::value:
    case ItemKind::input:
    case ItemKind::inputLine: return cost::kPrintItem;
    case ItemKind::at: return cost::kPrintAt;
    case ItemKind::tab: return cost::kPrintTab;
    case ItemKind::stream: return cost::kPrintStream;
    default: return cost::kPrintColour;
    }
}

void printCodes(Machine& machine, std::initializer_list<int> codes) {
    for (const int code : codes) print(machine, static_cast<char>(code));
}

}  // namespace

BoundItem::BoundItem(Binder& binder, syntax::Item item) : kind_(item.kind) {
    auto& operands = item.operands;
    if (operands.empty()) {
        binder.charge(cost::kSeparator);
        return;
    }
    binder.charge(costOfItem(item));
    const bool isTarget = kind_ == ItemKind::input || kind_ == ItemKind::inputLine;
    Planner planner(binder);
    for (syntax::Expression& operand : operands) isTarget ? planner.addTarget(operand) : planner.addValue(operand);
    plan_ = planner.finish();
    if (isTarget)
        target_ = bindTarget(binder, operands[0]);
    else if (operands[0].type == syntax::Type::string)
        text_ = binder.string(operands[0]);
    else
        first_ = binder.number(operands[0]);
    if (operands.size() > 1) second_ = binder.number(operands[1]);
}

char BoundItem::colourControl() const {
    return static_cast<char>(control::kInk + static_cast<int>(kind_) - static_cast<int>(ItemKind::ink));
}

void BoundItem::printAt(Machine& machine) const {
    Number row = first_->evaluate(machine);
    const int column = toCoordinate(machine, evaluateOver(machine, std::span(&row, 1), *second_), "AT's column");
    printCodes(machine, {control::kAt, toCoordinate(machine, row, "AT's row"), column});
}

void BoundItem::printValue(Machine& machine) const {
    std::string scratch;
    if (text_)
        runtime::print(machine, text_->evaluate(machine, scratch));
    else
        runtime::print(machine, formatNumber(machine, first_->evaluate(machine)));
}

void BoundItem::print(Machine& machine) const {
    switch (kind_) {
    case ItemKind::value: return printValue(machine);
    case ItemKind::semicolon: return;
    case ItemKind::comma: return printCodes(machine, {control::kComma});
    case ItemKind::newLine: return printCodes(machine, {control::kEnter});
    case ItemKind::at: return printAt(machine);
    case ItemKind::stream: return selectStream(machine, toByte(machine, first_->evaluate(machine), "a stream"));
    case ItemKind::tab: {
        const int column = toWord(machine, first_->evaluate(machine), "TAB's column");
        return printCodes(machine, {control::kTab, column, column >> 8});
    }
    default: return printCodes(machine, {colourControl(), toByte(machine, first_->evaluate(machine), "a colour")});
    }
}

void BoundItem::setColour(Machine& machine) const {
    machine.clock.now += cost::kDrawingColour;
    setTemporaryColour(machine.memory, colourControl(), toByte(machine, first_->evaluate(machine), "a colour"));
}

std::vector<BoundItem> bindItems(Binder& binder, const syntax::Statement& statement) {
    std::vector<BoundItem> items;
    items.reserve(statement.items.size());
    for (const syntax::Item& item : statement.items) items.emplace_back(binder, item);
    return items;
}

}  // namespace inkey::runtime
