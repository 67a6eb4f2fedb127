// PRINT, LIST and INPUT. Each can stop between two items, for "scroll?" or for a line to be typed.
#include <algorithm>

#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/colours.hpp"
#include "interpreter/runtime/io/editor.hpp"
#include "interpreter/runtime/io/listing.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/io/transcript.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/nodes/calls.hpp"
#include "interpreter/runtime/nodes/items.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/syntax_error.hpp"

namespace inkey::runtime {
namespace {

/// For "scroll?", or for a channel's own routine.
bool hasToWait(const Machine& machine) { return machine.printing.held || !machine.machineCode.channelText.empty(); }

Index awaitOutput(Machine& machine, std::size_t nextItem) {
    if (!machine.printing.held) return awaitValue(machine, nextItem);
    return suspend(machine, {.wait = Suspension::Wait::scrollPrompt, .stage = nextItem});
}

class Print final : public Action {
public:
    Print(std::vector<BoundItem> items, int stream) : items_(std::move(items)), stream_(stream) {}

    Index run(Machine& machine, Index /*step*/) const override {
        selectStream(machine, stream_);
        resetTemporaryColours(machine.memory);
        return printFrom(machine, 0);
    }

    Index resume(Machine& machine, Suspension& ended) const override { return printFrom(machine, ended.stage); }

private:
    Index printFrom(Machine& machine, std::size_t first) const {
        for (std::size_t at = first; at < items_.size(); ++at) {
            const BoundItem& item = items_[at];
            if (!item.plan().carryOut(machine)) return awaitValue(machine, at);
            item.print(machine);
            if (!item.plan().isEmpty()) at = lastItemRead(machine, at);
            if (hasToWait(machine)) return awaitOutput(machine, at + 1);
        }
        return machine.current + 1;
    }

    /// Machine code may have taken the items after its own as parameters. Separators have no place in the tree, so
    /// the items that it has left are counted from their text.
    std::size_t lastItemRead(const Machine& machine, std::size_t printed) const {
        const std::optional<std::string_view> unread = unreadText(machine);
        if (!unread) return printed;
        const syntax::ParsedLine rest =
            syntax::parseLine(static_cast<char>(syntax::Keyword::print) + std::string(*unread));
        if (!rest.errors.empty()) fail(ReportCode::nonsense, "machine code has read only part of an item");
        return items_.size() - 1 - std::min(rest.statements[0].items.size(), items_.size() - 1 - printed);
    }

    std::vector<BoundItem> items_;
    int stream_;
};

class Input final : public Action {
public:
    explicit Input(std::vector<BoundItem> items) : items_(std::move(items)) {}

    Index run(Machine& machine, Index /*step*/) const override {
        selectStream(machine, kInputStream);
        clearLowerScreen(machine);
        return goOnFrom(machine, 0);
    }

    Index resume(Machine& machine, Suspension& ended) const override {
        if (ended.isInValue) return storeAnswer(machine, ended, goOnEvaluating(machine));
        if (ended.wait != Suspension::Wait::line) return goOnFrom(machine, ended.stage);
        try {
            return accept(machine, ended);
        } catch (const syntax::SyntaxError& error) {
            ended.line.errorAt = error.numberTooBig ? ended.line.text.size() : error.offset;
            return awaitLine(machine, std::move(ended));
        }
    }

private:
    Index goOnFrom(Machine& machine, std::size_t first) const {
        for (std::size_t at = first; at < items_.size(); ++at) {
            if (!items_[at].plan().carryOut(machine)) return awaitValue(machine, at);
            if (items_[at].target()) return ask(machine, at);
            items_[at].print(machine);
            if (hasToWait(machine)) return awaitOutput(machine, at + 1);
        }
        tidyUp(machine);
        return machine.current + 1;
    }

    bool takesAnyText(std::size_t item) const { return items_[item].kind() == syntax::Item::Kind::inputLine; }

    Index ask(Machine& machine, std::size_t item) const {
        const Location target = items_[item].target()->locate(machine);
        requireKeyboard(currentChannel(machine.memory));
        const bool quoted = machine.variables[target.slot].isString() && !takesAnyText(item);
        return awaitLine(machine, {.wait = Suspension::Wait::line,
                                   .stage = item,
                                   .line = quoted ? EditLine{"\"\"", 1} : EditLine{},
                                   .target = target});
    }

    static Index awaitLine(Machine& machine, Suspension waiting) {
        waiting.isOver = false;
        drawEditLine(machine, waiting.line);
        return suspend(machine, std::move(waiting));
    }

    /// Throws SyntaxError, having changed nothing, if the line has to be edited again.
    Index accept(Machine& machine, const Suspension& typed) const {
        const bool isString = machine.variables[typed.target.slot].isString();
        if (takesAnyText(typed.stage)) {
            acceptEditLine(machine, typed.line, typed.line.text);
            store(machine, typed.target, typed.line.text);
            return goOnFrom(machine, typed.stage + 1);
        }
        const syntax::Expression value =
            parseValue(machine, typed.line.text, isString ? syntax::Type::string : syntax::Type::number);
        acceptEditLine(machine, typed.line, value.op == syntax::Op::stringLiteral ? value.text : typed.line.text);
        const Formula answer = bindWhileRunning(machine, value);
        if (!answer.plan.isEmpty()) return storeAnswer(machine, typed, answer.plan.carryOut(machine));
        store(machine, typed.target, answer.evaluate(machine));
        return goOnFrom(machine, typed.stage + 1);
    }

    /// For an answer that has a plan.
    Index storeAnswer(Machine& machine, const Suspension& typed, bool isWorkedOut) const {
        if (!isWorkedOut) return awaitValueFor(machine, typed.stage, typed.target);
        store(machine, typed.target, lastHeldValue(machine));
        return goOnFrom(machine, typed.stage + 1);
    }

    /// Brings the upper screen's print position back above the lower screen, which may have grown over it.
    static void tidyUp(Machine& machine) {
        Memory& memory = machine.memory;
        Position position = positionAt(memory, sys::kSPosn);
        if (const int lowest = memory.byte(sys::kDfSz); lowest >= position.line)
            position = {Position::kLeftEdge, lowest};
        restartScrollCount(memory, position.line);
        memory.set(flag::kLowerScreen, false);
        setPrintPosition(memory, position);
        clearLowerScreen(machine);
    }

    std::vector<BoundItem> items_;
};

}  // namespace

ActionPtr bindPrint(Binder& binder, const syntax::Statement& statement, int stream) {
    binder.charge(cost::kPrint);
    return std::make_unique<Print>(bindItems(binder, statement), stream);
}

ActionPtr bindInput(Binder& binder, const syntax::Statement& statement) {
    binder.charge(cost::kPrint);
    return std::make_unique<Input>(bindItems(binder, statement));
}

ActionPtr bindList(Binder& binder, const syntax::Statement& statement, int stream) {
    binder.charge(cost::kPrint);
    return branchingAction([stream, items = bindItems(binder, statement),
                            line = bindWholeOperand(binder, statement)](Machine& machine) {
        selectStream(machine, stream);
        for (const BoundItem& item : items) item.print(machine);
        const std::string listing = listFrom(machine, toWord(machine, line->evaluate(machine), "LIST's line"));
        machine.clock.now += listing.size() * cost::kListByte;
        print(machine, listing);
        return hasToWait(machine) ? awaitOutput(machine, 0) : machine.current + 1;
    });
}

}  // namespace inkey::runtime
