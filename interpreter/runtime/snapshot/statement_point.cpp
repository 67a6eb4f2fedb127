#include "interpreter/runtime/snapshot/statement_point.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/io/ram_disc.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/memory/arguments.hpp"
#include "interpreter/runtime/snapshot/rom_routines.hpp"
#include "interpreter/runtime/snapshot/rom_stack.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"

namespace inkey::runtime::snapshot {
namespace {

using syntax::Command;
using syntax::Item;

constexpr Addresses kPrintItem{0x1FEA, 0x1FED};
constexpr Addresses kPrintingNewLine{0x1FFB};
constexpr Addresses kPrintingString{0x2043};
constexpr Addresses kWorkingOutValue{0x1C56, 0x1C5D};
constexpr std::array<Addresses, 4> kFindingTarget = {
    {{0x19AE, 0x19B5}, {0x1C1F, 0x1C4D}, {0x1DF0, 0x1DF7}, {0x28B2, 0x2AFE}}};
constexpr std::array<Addresses, 2> kFindingData = {{{0x1D86, 0x1DAA}, {0x1E06, 0x1E0D}}};
constexpr std::array<Addresses, 2> kCallingCalculator = {{{rom::kCalculatorReentry}, {0x2B5B, 0x2B5D}}};

/// A statement that the ROM has begun.
class Begun {
public:
    Begun(Machine& machine, Index step, bool hasFinishedWork)
        : machine_(machine),
          memory_(machine.memory),
          step_(step),
          hasFinishedWork_(hasFinishedWork),
          text_(textOfLine(*machine.code, step)),
          statement_(machine.code->statement(step)),
          read_(findHowFarRead()) {}

    StatementPoint point() {
        switch (statement_.command) {
        case Command::let:
            return doneIf(isReadThrough() && !isWithin(machine_, kWorkingOutValue) && !isCalculating());
        case Command::draw: return doneIf(statement_.operands.size() == 2 && hasFinishedWork_);
        case Command::next: return inNext();
        case Command::goSub: return inGoSub();
        case Command::read: return inRead();
        case Command::save: return inSave();
        case Command::input: return inInput();
        case Command::print:
        case Command::lprint: return inPrint();
        default: return {step_};
        }
    }

private:
    StatementPoint doneIf(bool isDone) const { return {isDone ? step_ + 1 : step_}; }
    int addressOf(std::size_t offset) const { return addressInLine(machine_, step_, offset); }
    Addresses whole() const {
        return {addressOf(statement_.span.begin), addressOf(afterSpaces(statement_.span.end))};
    }
    bool isReadThrough() const { return read_ >= statement_.span.end; }
    std::size_t afterSpaces(std::size_t offset) const {
        return std::min(text_.find_first_not_of(' ', offset), text_.size());
    }

    bool isCalculating() const { return isInAny(kCallingCalculator) || kCalculator.holds(machine_.z80.pc); }

    /// READ, FN, VAL and INPUT point CH ADD at other text, and keep their own place meanwhile.
    std::size_t findHowFarRead() const {
        int address = memory_.word(sys::kChAdd);
        if (!whole().holds(address) && statement_.command == Command::read) address = memory_.word(sys::kXPtr);
        for (int at = handlerSlot(memory_); !whole().holds(address) && at >= machine_.z80.sp; at -= 2)
            address = memory_.word(at);
        return whole().holds(address) ? address - addressOf(0) : statement_.span.begin;
    }

    /// NEXT has the calculator add the step, and then store the sum. Its place in that work is in HL or stacked.
    StatementPoint inNext() {
        constexpr Addresses kStoring{0x1DC2};
        constexpr Addresses kCounted{0x1DC3, 0x1DD5};
        const z80::Registers& registers = machine_.z80;
        const auto isAt = [&](Addresses stretch) {
            return isWithin(machine_, stretch) || stretch.holds(registers.hl) || stretch.holds(registers.otherHl);
        };
        Variable& counter = machine_.variables[machine_.variables.declare(statement_.operands[0].text)];
        if (!counter.loop.isOpen() || !(isAt(kCounted) || isAt(kStoring) || hasFinishedWork_)) return {step_};
        if (isAt(kStoring)) counter.value = numberAt(memory_, memory_.word(sys::kStkbot));
        return {counter.loop.isPassedBy(counter.value) ? step_ + 1 : counter.loop.body};
    }

    /// GO SUB stacks its return before it takes the line's number from the calculator.
    StatementPoint inGoSub() {
        const bool hasOperand = !hasOperandReturn(memory_, handlerSlot(memory_));
        std::vector<Index>& callers = machine_.goSubs;
        if (isReadThrough() && hasOperand && !callers.empty() && callers.back() == step_) callers.pop_back();
        return {step_};
    }

    /// DATADD moves on only once a variable has its value, just before CH ADD comes back.
    StatementPoint inRead() const {
        const bool isInData = !whole().holds(memory_.word(sys::kChAdd));
        const bool hasMovedOn =
            isInData ? memory_.word(sys::kChAdd) == memory_.word(sys::kDatadd) && !isInAny(kFindingData)
                     : memory_.byte(sys::kXPtr + 1) == 0 && !isInAny(kFindingTarget);
        const auto isDone = [&](const syntax::Expression& target) {
            return afterSpaces(target.span.end) < read_ || (target.span.end <= read_ && hasMovedOn);
        };
        const std::size_t done = std::ranges::count_if(statement_.operands, isDone);
        return done == statement_.operands.size() ? StatementPoint{step_ + 1} : StatementPoint{step_, done};
    }
    bool isInAny(std::span<const Addresses> stretches) const {
        return std::ranges::any_of(stretches, [&](Addresses stretch) { return isWithin(machine_, stretch); });
    }

    /// SAVE ! makes the entry in the catalogue first, and would then find the file there already.
    StatementPoint inSave() {
        constexpr Address kFileName = 23399;
        if (!statement_.onRamDisc || !machine_.spectrum128.runsBasic128 || !isReadThrough()) return {step_};
        std::vector<tape::Header>& catalogue = machine_.spectrum128.catalogue;
        if (!catalogue.empty() && catalogue.back().name == memory_.read(kFileName, tape::Header::kNameLength))
            catalogue.pop_back();
        noteFreeSpace(machine_);
        return {step_};
    }

    /// The first item that CH ADD is not past. One with an operand counts as passed only if `hasPassedLast`.
    std::size_t itemInHand(bool hasPassedLast) const {
        std::size_t end = afterSpaces(statement_.span.begin) + 1;
        for (std::size_t at = 0; at < statement_.items.size(); ++at) {
            const std::vector<syntax::Expression>& operands = statement_.items[at].operands;
            end = afterSpaces(operands.empty() ? afterSpaces(end) + 1 : operands.back().span.end);
            const bool isClosingNewLine = operands.empty() && afterSpaces(statement_.span.end) <= read_;
            if (isClosingNewLine) continue;
            if (read_ < end || (read_ == end && !operands.empty() && !hasPassedLast)) return at;
        }
        return statement_.items.size();
    }

    /// The answers already given are kept, and the question in hand is asked again.
    StatementPoint inInput() {
        const auto isQuestion = [](const Item& item) {
            return item.kind == Item::Kind::input || item.kind == Item::Kind::inputLine;
        };
        std::size_t first = 0;
        for (std::size_t at = 0; at < statement_.items.size(); ++at) {
            const Item& item = statement_.items[at];
            if (isQuestion(item) && afterSpaces(item.operands[0].span.end) < read_) first = at + 2;
        }
        resetChannel(machine_, Channel::lowerScreen);
        selectStream(machine_, kInputStream);
        clearLowerScreen(machine_);
        return {step_, std::min(first, statement_.items.size())};
    }

    StatementPoint inPrint() {
        const std::size_t count = statement_.items.size();
        const bool isInItem = findOnStack(machine_, kPrintItem).has_value();
        std::size_t item = itemInHand(!isInItem);
        const bool isBare = count == 1 && statement_.items[0].operands.empty();
        if (item == count && (isWithin(machine_, kPrintingNewLine) || (isBare && !hasFinishedWork_))) --item;
        if (awaitsOperand(memory_)) memory_.setWord(memory_.word(sys::kCurchl), rom::kPrintOut);
        if (outputRoutine(memory_) == rom::kAddCharacter) selectStream(machine_, kPrintStream);  // As in STR$.
        if (const std::optional<int> frame = findOnStack(machine_, kWaitingToScroll)) item += askToScroll(*frame);
        return item >= count && !machine_.printing.held ? StatementPoint{step_ + 1} : StatementPoint{step_, item};
    }

    /// Takes "scroll?" away, so that it is asked again. Gives true if it has also printed the rest of the item.
    bool askToScroll(int frame) {
        clearLowerScreen(machine_);
        selectStream(machine_, kScreenStream);
        memory_.setByte(sys::kPFlag, memory_.byte(frame + 3));
        memory_.setWord(sys::kAttrT, memory_.word(frame + 4));
        memory_.setByte(sys::kScrCt, 1);
        if (!findOnStack(machine_, kPrintingString)) return false;
        // A channel's routine, here the keyboard's, works with the other set of registers.
        const z80::Registers& registers = machine_.z80;
        const bool isInChannel = Addresses{0x15E7, 0x15FF}.holds(registers.pc) ||
                                 findOnStack(machine_, {rom::kAfterOutput}).value_or(frame) < frame;
        const int next = isInChannel ? registers.otherDe : registers.de;
        const int left = isInChannel ? registers.otherBc : registers.bc;
        if (next + left > memory_.word(sys::kStkend)) return false;
        for (const char character : memory_.read(next - 1, left + 1)) printOut(machine_, character);
        return true;
    }

    Machine& machine_;
    Memory& memory_;
    Index step_;
    bool hasFinishedWork_;
    const std::string& text_;
    const syntax::Statement& statement_;
    std::size_t read_;  ///< How far into the line the ROM has read.
};

/// PPC and SUBPPC name `last`, which has most often just ended. But they are changed one after the other, and
/// before the statement that they name is begun.
Index stepBetweenStatements(const Machine& machine, Index last) {
    constexpr Addresses kSettingSubppc{0x1BD8, 0x1BE0};
    constexpr Addresses kSkippingStatements{0x198B, 0x19B7};
    const Code& code = *machine.code;
    const z80::Registers& registers = machine.z80;
    const int line = machine.memory.word(sys::kPpc);
    if (registers.pc == kSettingSubppc.first) return code.find({line, 1});
    if (kSettingSubppc.holds(registers.pc))
        return code.find({line, registers.de.high + (registers.pc == kSettingSubppc.last ? 1 : 0)});

    const Index first = code.find({line, 1});
    if (first >= code.end()) return first;
    const int read = machine.memory.word(sys::kChAdd) - addressInLine(machine, first, 0);
    const std::string& text = textOfLine(code, first);
    if (read < -1 || read > std::ssize(text) || machine.memory.byte(sys::kSubppc) == 0) return first;
    if (last >= code.end() || code[last].place.line != line) return code.startOfNextLine(first);
    if (isWithin(machine, kSkippingStatements) && !isWithin(machine, {0x1B2C, 0x1B33})) return last + 1;
    const bool isAtStart = std::cmp_equal(read, text.find_first_not_of(' ', code[last].span.begin));
    if (isAtStart || code[last].command == Command::ifThen) return last;
    return last + 1;
}

bool isUnderWay(const Machine& machine, Index step) {
    const Memory& memory = machine.memory;
    const Code& code = *machine.code;
    if (step >= code.end() || code[step].place != Place{memory.word(sys::kPpc), memory.byte(sys::kSubppc)})
        return false;
    const int slot = handlerSlot(memory);
    if (machine.z80.sp >= slot) return false;
    const bool isEditing = memory.word(sys::kErrSp) != outermostErrorStack(memory);
    // The rest is for the ROMs of other countries, which have other addresses.
    return hasStatementReturn(memory, slot) || isEditing || isWithin(machine, kWorkingOutValue) ||
           isWithin(machine, kPrintItem) || isWithin(machine, {rom::kPause, rom::kPause + 0x16});
}

}  // namespace

StatementPoint findStatementPoint(Machine& machine, bool hasFinishedWork) {
    if (const std::optional<Index> ordered = takeOrderedJump(machine)) return {*ordered};
    const Index step = machine.code->find({machine.memory.word(sys::kPpc), machine.memory.byte(sys::kSubppc)});
    if (!isUnderWay(machine, step)) return {stepBetweenStatements(machine, step)};
    return Begun(machine, step, hasFinishedWork).point();
}

}  // namespace inkey::runtime::snapshot
