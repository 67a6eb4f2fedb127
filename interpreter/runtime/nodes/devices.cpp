// The statements that draw, make a sound, wait, or touch memory and the ports.
#include <stdexcept>

#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/colours.hpp"
#include "interpreter/runtime/io/graphics.hpp"
#include "interpreter/runtime/io/model.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/io/sound.hpp"
#include "interpreter/runtime/nodes/items.hpp"
#include "interpreter/runtime/nodes/peek_poke.hpp"
#include "interpreter/runtime/nodes/planner.hpp"
#include "interpreter/runtime/nodes/stacking.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {
namespace {

using syntax::Command;
using syntax::Statement;

/// `Draw` takes the machine and the statement's `count` numbers.
template <std::size_t count, typename Draw>
class Drawing final : public Action {
public:
    Drawing(Binder& binder, Statement statement, Draw draw) : colours_(bindItems(binder, statement)), draw_(draw) {
        Planner planner(binder);
        for (syntax::Expression& operand : statement.operands) planner.addValue(operand);
        plan_ = planner.finish();
        for (std::size_t at = 0; at < count; ++at) operands_[at] = bindWholeOperand(binder, statement, at);
    }

    Index run(Machine& machine, Index /*step*/) const override {
        useDrawingColours(machine.memory);
        return goOnFrom(machine, 0);
    }

    Index resume(Machine& machine, Suspension& ended) const override { return goOnFrom(machine, ended.stage); }

private:
    Index goOnFrom(Machine& machine, std::size_t firstColour) const {
        for (std::size_t at = firstColour; at < colours_.size(); ++at) {
            if (!colours_[at].plan().carryOut(machine)) return awaitValue(machine, at);
            colours_[at].setColour(machine);
        }
        if (!plan_.carryOut(machine)) return awaitValue(machine, colours_.size());
        std::apply([&](auto... each) { draw_(machine, each...); }, evaluateStacked(machine, operands_));
        resetTemporaryColours(machine.memory);
        return machine.current + 1;
    }

    std::vector<BoundItem> colours_;
    Plan plan_;
    std::array<NumberPtr, count> operands_;
    Draw draw_;
};

template <std::size_t count, typename Draw>
ActionPtr drawing(Binder& binder, const Statement& statement, Ticks ticks, Draw draw) {
    binder.charge(ticks);
    return std::make_unique<Drawing<count, Draw>>(binder, statement, draw);
}

ActionPtr bindColour(Binder& binder, const Statement& statement) {
    binder.charge(cost::kColour);
    return action([colour = BoundItem(binder, statement.items[0])](Machine& machine) {
        machine.memory.set(flag::kLowerScreen, false);
        resetTemporaryColours(machine.memory);
        colour.setColour(machine);
        makeColoursPermanent(machine.memory);
    });
}

/// `write` takes the machine, an address or a port, and a value, and gives the next step.
template <typename Write>
ActionPtr writingByte(Binder& binder, const Statement& statement, const char* what, Write write) {
    binder.charge(cost::kPoke);
    return branchingAction(
        [operands = std::array{bindWholeOperand(binder, statement, 0), bindWholeOperand(binder, statement, 1)},
         what, write](Machine& machine) {
            const auto [address, value] = evaluateStacked(machine, operands);
            const int byte = toSignedByte(machine, value, "the value");
            return write(machine, toWord(machine, address, what), byte);
        });
}

Index pokeOrPage(Machine& machine, Address address, int value) {
    const Index next = poke(machine, address, value);
    if (address == sys::kBankM) pageFromBankM(machine);
    return next;
}

Index out(Machine& machine, int port, int value) {
    const int paging = machine.paging;
    writePort(machine, port, value);
    if (machine.paging != paging) pageFromBankM(machine);
    return machine.current + 1;
}

ActionPtr bindBeep(Binder& binder, const Statement& statement) {
    binder.charge(cost::kBeep);
    return action([operands = std::array{binder.number(statement.operands[0]),
                                         binder.number(statement.operands[1])}](Machine& machine) {
        const auto [seconds, pitch] = evaluateStacked(machine, operands);
        beep(machine, seconds, pitch);
    });
}

ActionPtr bindPause(Binder& binder, const Statement& statement) {
    return branchingAction([length = bindWholeOperand(binder, statement)](Machine& machine) {
        return suspend(machine, {.frames = toWord(machine, length->evaluate(machine), "PAUSE's length")});
    });
}

ActionPtr bindOpen(Binder& binder, const Statement& statement) {
    binder.charge(cost::kOpen);
    return action([stream = bindWholeOperand(binder, statement),
                   channel = binder.string(statement.operands[1])](Machine& machine) {
        Number number = stream->evaluate(machine);
        std::string scratch;
        const std::string_view name = evaluateOver(machine, std::span(&number, 1), *channel, scratch);
        openStream(machine, toByte(machine, number, "a stream"), name);
    });
}

}  // namespace

ActionPtr bindDeviceStatement(Binder& binder, const Statement& statement) {
    switch (statement.command) {
    case Command::plot: return drawing<2>(binder, statement, cost::kPlot, plot);
    case Command::circle: return drawing<3>(binder, statement, cost::kDraw, drawCircle);
    case Command::draw:
        return statement.operands.size() == 2 ? drawing<2>(binder, statement, cost::kDraw, drawLine)
                                              : drawing<3>(binder, statement, cost::kArcStart, drawArc);
    case Command::colour: return bindColour(binder, statement);
    case Command::cls: return action([](Machine& machine) { clearScreen(machine); });
    case Command::copy: return action([](Machine& machine) { copyScreenToPrinter(machine); });
    case Command::border: return taking<toByte>(binder, statement, cost::kBorder, "a colour", setBorder);
    case Command::open: return bindOpen(binder, statement);
    case Command::close: return taking<toByte>(binder, statement, cost::kClose, "a stream", closeStream);
    case Command::beep: return bindBeep(binder, statement);
    case Command::pause: return bindPause(binder, statement);
    case Command::poke: return writingByte(binder, statement, "POKE's address", pokeOrPage);
    case Command::out: return writingByte(binder, statement, "OUT's port", out);
    default: throw std::logic_error("the parser gave a statement that nothing runs");
    }
}

}  // namespace inkey::runtime
