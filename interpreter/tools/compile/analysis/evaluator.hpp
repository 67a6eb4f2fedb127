// Works out terms on ranges in place of values, and notes in each what it finds.
#pragma once

#include <span>
#include <unordered_map>

#include "interpreter/tools/compile/analysis/state.hpp"
#include "interpreter/tools/compile/model/unit.hpp"

namespace inkey::compile {

/// The ranges that an earlier pass found for each target.
using Ceilings = std::unordered_map<const Term*, Range>;

/// Thrown for an array that turns out to have no fixed shape, after which all must be done again.
struct Reshaped {};

class Evaluator {
public:
    Evaluator(Unit& unit, Ceilings ceilings);

    State state;
    /// False once something has been worked out that can only fail. Nothing is noted after that.
    bool isAlive = true;
    /// An array's elements, and a loop's limit and step, have one range for the whole program. These are the ones
    /// that have been read, and those that have grown.
    std::set<int> poolsRead;
    std::set<int> poolsGrown;

    /// As CLEAR does, it forgets the GO SUBs too.
    void forgetVariables();
    /// To any of these lines.
    void restore(Range lines);
    Cell& cellOf(int variable) { return state.cells[cellIndex_[variable]]; }

    Range evaluate(Term& term);
    /// For operands that wait for each other on the calculator's stack.
    std::vector<Range> evaluateStacked(std::span<Term* const> terms);
    std::vector<Range> evaluateStacked(std::vector<Term>& terms);
    /// For a term that has just been worked out, and is rounded and must then be in this range.
    Range require(const Term& term, Range value, int low, int high);
    Range evaluateWithin(Term& term, int low, int high) { return require(term, evaluate(term), low, high); }
    /// Narrows the state to where a term that has just been worked out is true, or is false.
    void assume(const Term& condition, bool truth);

    void assign(Term& target, Term& value);
    /// Gives a simple variable a value that has been worked out.
    void give(Term& target, Range value, bool isOwnInput);
    /// Makes an array exist, with these values in it.
    void fill(Term& array, Range values);
    Range read(Term& variable);

private:
    struct Growth {
        Range range;
        int count = 0;
    };

    Range compute(Term& term);
    Range computeOperator(Term& term);
    Range computeFunction(Term& term);
    Range computeSubscripted(Term& term);
    Range computeSlice(Term& term);
    Range computeCall(Term& term);
    Range computeRoutine(Term& term);
    Range evaluateText(Type type);
    Range readData(Type type);
    void setNextItem(Range items);
    Range limitGrowth(const Term& target, Range value, bool isOwnInput);
    void addToPool(int variable, Range values);
    void noteMade(Term& target);
    void narrow(const Term& term, Range range);
    void assumeOrder(const Term& lower, const Term& higher, bool isStrict);
    Range latest(const Term& term) const;

    Unit& unit_;
    const Ceilings ceilings_;
    std::vector<int> cellIndex_;
    int cellCount_ = 0;
    std::vector<Range> arguments_;
    std::unordered_map<const Term*, Growth> growth_;
    std::unordered_map<const Term*, std::size_t> callers_;
    std::size_t caller_ = 0;  ///< The number of the call whose FN is being worked out, if any.
    int strays_ = 0;
    int calls_ = 0;  ///< Under the outermost FN.
    int depth_ = 0;
    bool isTentative_ = false;  ///< What is being worked out may not be, so it proves nothing.
};

}  // namespace inkey::compile
