// A program as the compiler works on it: the outline's statements, with names made variables, and with room in each
// for what the analysis finds.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include <functional>
#include "interpreter/program/facts.hpp"
#include "interpreter/tape/compiled.hpp"
#include "interpreter/tools/compile/model/range.hpp"

namespace inkey::compile {

using program::StepIndex;
using syntax::Command;
using syntax::Op;
using syntax::Type;

/// A call of the library's routine `text`, after the operands: an item of READ, an answer to INPUT, or a report.
constexpr Op kRoutine = Op::unreadable;
/// No simple string can be longer, in BASIC or compiled.
constexpr int kLongestString = kLargestSigned;

/// Any number, or the length of any string.
constexpr Range anything(Type type) { return type == Type::string ? kAnyWord : Range::any(); }

/// What is true of a term wherever it is reached from.
struct Known {
    bool isReached = false;
    Range range;                  ///< Of its value, or of what is assigned to it.
    std::optional<Range> latest;  ///< When the analysis last came by.
    bool mayBeUnset = false;
    /// It waits on the calculator's stack while a STR$ or a SCREEN$ may leave a stray there, to be taken for it.
    bool isDisplaced = false;
    Range before;  ///< What a target held.
    /// Of a PEEK or a USR. In a FN it has a range for each place that calls that, by a number.
    std::map<std::size_t, Range> addresses;
    // These three count its operands too.
    bool mayFail = false;
    bool hasEffect = false;
    bool usesWorkspace = false;
};

/// An expression with no brackets, and with its constant parts worked out.
struct Term : Known {
    Op op = Op::numberLiteral;
    Type type = Type::number;
    number::Number value;
    std::string text;
    int index = -1;  ///< Of its variable or its function.
    std::vector<Term> operands;

    bool isLiteral() const { return op == Op::numberLiteral || op == Op::stringLiteral; }
    /// It can be left out, or worked out at another time.
    bool isQuiet() const { return !mayFail && !hasEffect; }
    std::optional<int> constant() const { return type == Type::number && isQuiet() ? range.only() : std::nullopt; }
};

struct Variable {
    enum class Kind {
        number,
        string,
        fixedArray,  ///< Every DIM gives it the same shape.
        heapArray,   ///< With a $, it may be a simple string at times.
        bound,       ///< The limit or the step of one FOR.
        parameter,
    };

    std::string name;  ///< As program::keyOf gives it.
    std::string label;
    Type type = Type::number;
    Kind kind = Kind::number;
    std::vector<int> sizes;   ///< Of a fixed array.
    bool isVolatile = false;  ///< A test may set it at any time.
    bool isExposed = false;   ///< The ROM may read it.
    bool isChecked = false;   ///< Something has to ask whether it exists.
    Range values;             ///< All that it or its elements ever hold.

    /// Whether BASIC has it among its variables.
    bool isNamed() const { return kind != Kind::bound && kind != Kind::parameter; }
    bool hasDescriptor() const { return kind == Kind::string || kind == Kind::heapArray; }
    /// The bytes that it, or one of its elements, takes.
    int width() const;
    tape::Compiled::Form form() const;
    int count() const;
};

struct Function {
    StepIndex step = 0;
    std::string name;
    std::vector<Term> parameters;
    Term body;
    bool showsArguments = false;  ///< To VAL or to machine code, through DEFADD.
};

/// Whether a loop's variable has passed its limit.
struct LoopTest {
    Term goesDown;
    Term isAbove;
    Term isBelow;
};

struct Loop {
    LoopTest onEntry;
    Term counter;  ///< What NEXT assigns to.
    Term stepped;
    LoopTest onTurn;
    bool isShared = false;  ///< A NEXT has to ask whether this FOR was the last to run.
};

struct Item {
    syntax::Item::Kind kind;
    std::vector<Term> operands;  ///< Of one that asks: its target, and the answer.

    bool isTarget() const { return syntax::Item{kind}.isTarget(); }
};

/// Where a statement leads.
struct Ways {
    bool isReached = false;
    std::set<StepIndex> targets;     ///< Of a jump, or the FORs of a NEXT.
    std::set<StepIndex> successors;  ///< Every statement that may run next.
    bool mayLackPartner = false;     ///< A NEXT its FOR, or a RETURN its GO SUB.
    bool mayRecur = false;           ///< A GO SUB may run again before it has returned.
};

struct Action : Ways {
    Command command = Command::empty;
    syntax::TapeForm tapeForm = syntax::TapeForm::program;
    /// As the statement has them, but LET, READ and FOR have pairs of a target and its value.
    std::vector<Term> operands;
    std::vector<Item> items;
    bool endsInJunk = false;
    std::string refusal;  ///< Why only BASIC can do it, and what to write instead.
};

struct DataItem {
    StepIndex step = 0;
    Term value;
};

struct Unit {
    /// `volatiles` are the keys of the variables that something outside the program sets.
    Unit(const program::Facts& facts, const std::set<std::string>& volatiles);

    const program::Facts& facts;
    std::vector<Variable> variables;
    std::vector<Function> functions;
    std::vector<Action> actions;  ///< One for each step.
    std::map<StepIndex, Loop> loops;
    std::vector<DataItem> data;
    /// The variables that the tape has saved with the program, each with its index.
    std::vector<std::pair<int, const tape::SavedVariable*>> saved;
    std::vector<int> orderOfMaking;  ///< Of the variables, as far as it can be told.
    bool evaluatesText = false;      ///< VAL or INPUT may need the ROM to work out an expression.

    const Variable& variableOf(const Term& term) const { return variables[term.index]; }
    /// The index in `data` of the first item at this step or after it.
    int itemFrom(StepIndex step) const;
    StepIndex start() const { return facts.outline.landing(facts.autostart.value_or(0)); }

    /// Calls `visit` with each term that is not part of another.
    template <typename Visit>
    void forEachRoot(Visit visit) {
        for (Function& function : functions) {
            for (Term& parameter : function.parameters) visit(parameter);
            visit(function.body);
        }
        for (DataItem& item : data) visit(item.value);
        for (Action& action : actions) forEachRootOf(action, visit);
        for (auto& [step, loop] : loops) {
            for (LoopTest* test : {&loop.onEntry, &loop.onTurn})
                for (Term* term : {&test->goesDown, &test->isAbove, &test->isBelow}) visit(*term);
            visit(loop.counter);
            visit(loop.stepped);
        }
    }

    template <typename SomeAction, typename Visit>
    static void forEachRootOf(SomeAction& action, Visit visit) {
        for (auto& item : action.items)
            for (auto& term : item.operands) visit(term);
        for (auto& term : action.operands) visit(term);
    }
};

/// Calls `visit` for each term inside this one, and then for it.
template <typename SomeTerm, typename Visit>
void forEachPart(SomeTerm& term, Visit&& visit) {
    for (auto& operand : term.operands) forEachPart(operand, visit);
    visit(term);
}

/// Whether any term in this one, or in this statement, passes the test.
bool hasPart(const Term& term, const std::function<bool(const Term&)>& test);
bool hasPart(const Action& action, const std::function<bool(const Term&)>& test);

Term literal(number::Number value);
inline Term literal(int value) { return literal(number::Number::small(value)); }

/// a and b, if the term is a-b*INT (a/b) or a-INT (a/b)*b.
struct Remainder {
    const Term& dividend;
    const Term& divisor;
};
std::optional<Remainder> remainderIn(const Term& term);

}  // namespace inkey::compile
