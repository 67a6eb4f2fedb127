// Writes a unit's Z80 code. library/values.asm tells what is in which registers.
// A term is worked out in one of four ways: as a byte in A, as a word in HL, as a value, or as a flag.
#pragma once

#include <fmt/format.h>

#include <functional>

#include "interpreter/tools/compile/analysis/memory_plan.hpp"
#include "interpreter/tools/compile/analysis/pacing.hpp"
#include "interpreter/tools/compile/z80/listing.hpp"

namespace inkey::compile {

struct Style {
    bool isCompact = false;  ///< Calls take the place of the longer runs of instructions.
    bool holdsTurns = false;
    bool clearsScreen = false;  ///< At the start, as RUN does.
};

struct Generated {
    std::vector<std::pair<std::string, int>> arrays;  ///< The label and the size of each. They are not on the tape.
    Rows tables;
    Rows lines;                          ///< With a `statement` row for each step, and one more.
    Rows routines;                       ///< Of each FN, computed DATA and shared FOR.
    Rows variables;                      ///< Not on the tape.
    std::map<std::string, int> symbols;  ///< That the library needs.
};

class Generator {
public:
    Generator(const Unit& unit, const MemoryPlan& plan, const Pacing& pacing, Style style)
        : unit_(unit), outline_(unit.facts.outline), plan_(plan), pacing_(pacing), style_(style) {}

    Generated generate();

private:
    using Emit = std::function<void()>;
    using Flag = std::string;  ///< The condition that holds if a term is true.

    template <typename... Values>
    void op(fmt::format_string<Values...> format, Values&&... values) {
        rows_->push_back({Row::Kind::instruction, fmt::format(format, std::forward<Values>(values)...)});
    }
    void ops(std::initializer_list<const char*> instructions);
    void call(std::string_view routine) { op("call {}", routine); }
    void jump(std::string label, std::string condition = {});
    void place(std::string label) { rows_->push_back({Row::Kind::label, std::move(label)}); }
    std::string newLabel() { return fmt::format("skip_{}", ++labelCount_); }
    const std::string& pinned(const std::string& label) { return *pinned_.insert(label).first; }

    // holding.cpp: what waits while something else is worked out.
    std::string temporary(int bytes);
    void inFrame(const std::string& name, const Emit& emit);
    Term hold(const Term& term);
    Term holdValue(const Term& term);
    std::vector<Term> settled(const std::vector<const Term*>& operands);
    std::optional<Term> settled(const Term& term);
    std::vector<Term> settledPair(const std::vector<Term>& operands, int low, int high);
    void keepHl(bool mayFail, const Emit& emit, std::string_view into);
    void keepA(bool mayFail, const Emit& emit, std::string_view from);
    bool pair(const Term& left, const Term& right);
    void orderedPair(const Term& left, const Term& right);
    bool withOperand(const Term& left, const Term& right);
    bool survives(const Term& earlier, const Term& later) const;

    // words.cpp
    bool isNativeByte(const Term& term) const;
    bool isNativeWord(const Term& term) const;
    void byte(const Term& term);
    void word(const Term& term);
    void wordSum(const Term& term);
    void wordProduct(const Term& term);
    void wordQuotient(const Term& dividend, const Term& divisor);
    void wordRemainder(const Remainder& parts);
    void addConstant(int amount);
    void scale(int factor);
    void unsignedWord(const Term& term);
    void unsignedByte(const Term& term);
    void shortWord(const Term& term);
    void size(const Term& term);
    void position(const std::vector<Term>& operands);
    void address(const Term& term);

    // values.cpp
    void value(const Term& term);
    void number(const Term& term);
    void arithmetic(const Term& term);
    void callFunction(const Term& term);
    void callRoutine(const Term& term);
    void effects(const Term& term);
    void function(const Function& function);

    // conditions.cpp
    Flag test(const Term& term);
    Flag compareNumbers(const Term& term);
    Flag compareWords(Op op, const Term& left, const Term& right);
    Flag subtractWords(Op comparison, Range both);
    Flag compareWithConstant(Op op, const Term& term, int constant);
    Flag compareStrings(const Term& term);
    void branch(const Term& term, bool when, const std::string& label);
    void truth(const Term& term);
    void select(const Term& term, void (Generator::*emit)(const Term&));

    // variables.cpp
    int widthOf(const Term& term) const;
    std::optional<std::string> storageOf(const Term& term) const;
    std::optional<std::string> plainWord(const Term& term) const;
    std::optional<std::string> plainValue(const Term& term);
    void checkExists(const Term& variable);
    void markMade(const Term& variable);
    void locate(const Term& element);
    void locateFixed(const Term& element);
    void takeSubscript(const Term& subscript, std::string_view routine);
    void assign(const Term& target, const Term& source);
    void assignSimple(const Term& target, const Term& source);
    void assignElement(const Term& target, const Term& source);
    void dim(const Term& array);

    // strings.cpp
    std::optional<std::string> stillText(const Term& term);
    void text(const Term& term);
    void heapText(const Term& term);
    void slice(const Term& string, const Term& part);
    void bounds(const Term& range);
    void characterAddress(const Term& term);
    void firstCharacter(const Term& term);
    void assignText(const Term& target, const Term& source);

    // control.cpp
    std::string labelOf(StepIndex step) const;
    void pollBreak();
    void ifThen(const Action& action);
    void findLine(const Action& action, const Emit& line);
    void goTo(const Action& action);
    void forLoop(const Action& action);
    void next(const Action& action);
    void branchOnPassing(const LoopTest& test, bool when, const std::string& label);
    bool isBrief(StepIndex head) const;

    // printing.cpp
    void items(const std::vector<Item>& items, bool beginsPrint);
    void item(const Item& item);
    void drawing(const Action& action);

    // statements.cpp
    void statement(StepIndex step);
    void command(const Action& action);
    void poke(const Action& action);
    void restore(const Term& line);
    void tapeCommand(const Action& action);
    void keepAll(const std::vector<Term>& operands);
    void prologue();

    // tables.cpp
    std::string table(std::string_view kind, const Rows& rows);
    std::string constant(number::Number value);
    std::string characters(const std::string& text);
    std::string entry(const std::string& address, int length);
    std::string dataLabelFrom(StepIndex step);
    void addData();
    void addDefinitions();
    void addNames();
    void addHiddenVariables();
    void addStorage();

    const Unit& unit_;
    const program::Outline& outline_;
    const MemoryPlan& plan_;
    const Pacing& pacing_;
    const Style style_;
    Generated out_;
    Rows* rows_ = &out_.lines;
    StepIndex step_ = 0;
    int labelCount_ = 0;
    std::set<std::string> pinned_;
    std::map<std::string, std::string> tables_;  ///< The label of each, by its text.
    std::set<std::size_t> dataLabels_;
    std::string frame_ = "held";
    int frameUsed_ = 0;
    std::map<std::string, int> frameSizes_;
};

/// Where the byte is that tells whether a variable exists.
inline std::string flagOf(const Variable& variable) {
    return variable.hasDescriptor() ? variable.label : "has_" + variable.label;
}

}  // namespace inkey::compile
