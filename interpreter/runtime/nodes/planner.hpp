// Takes the calls that can pause out of a statement's expressions, and into a Plan.
#pragma once

#include <vector>

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime {

/// Whether anything in it calls out in a way that may go on for ever.
bool needsPlan(const Code& code, const syntax::Expression& expression);
bool needsPlan(const Code& code, const syntax::Statement& statement);
/// Whether a function with this body can be called as a node, since it calls nothing itself.
bool isLeafBody(const syntax::Expression& body);

/// It is given a statement's expressions in the order that they are evaluated, and changes them in place, leaving
/// `held` for each part that it takes into the plan. They must stay where they are until finish().
class Planner {
public:
    explicit Planner(Binder& binder) : binder_(binder) {}

    void addValue(syntax::Expression& expression);
    /// For what is assigned to, whose subscripts alone are evaluated.
    void addTarget(syntax::Expression& target);
    /// Has something done, which gives no value, after what is in the plan so far.
    void then(OperationPtr effect) { operations_.push_back(std::move(effect)); }
    /// Takes in the rest of what has been added, so that the plan gives every value.
    void holdAll();

    Plan finish() { return Plan(std::move(operations_)); }

private:
    /// Has the arguments before `next` stored in the DEF FN.
    void storeArguments(syntax::Expression& call, const syntax::Expression& next);
    /// Machine code can read and change any value that waits for it. Gives their numbers, after holdAll().
    std::vector<std::size_t> holdConstants();
    void replace(syntax::Expression& expression, OperationPtr giver);

    Binder& binder_;
    Operations operations_;
    std::size_t values_ = 0;
    /// Parts that have been evaluated by now, and that nothing has yet taken as an operand.
    std::vector<syntax::Expression*> evaluated_;
    std::size_t heldCount_ = 0;   ///< How many of those, from the first, need no more holding.
    std::size_t subscripts_ = 0;  ///< How many of them belong to a target, which a Spectrum has finished with.
};

/// A target of READ or INPUT, whose plan is carried out when its turn comes.
struct PlannedTarget {
    PlannedTarget(Binder& binder, syntax::Expression target);

    Plan plan;
    TargetPtr node;
};

/// Binds a statement that evaluates all of its operands before it does anything else. `bind` is given what is left
/// of it.
ActionPtr bindAfterPlan(Binder& binder, syntax::Statement statement,
                        ActionPtr (*bind)(Binder&, const syntax::Statement&));

}  // namespace inkey::runtime
