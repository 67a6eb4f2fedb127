// The kinds of node that the tree-walker walks. Nodes never change, so any number of machines can share them.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "interpreter/runtime/basic/plan.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

class NumberNode {
public:
    virtual ~NumberNode() = default;
    virtual Number evaluate(Machine& machine) const = 0;
};

class StringNode {
public:
    virtual ~StringNode() = default;
    /// The result lies in a variable, in the node or in `scratch`, so nothing is copied that need not be.
    virtual std::string_view evaluate(Machine& machine, std::string& scratch) const = 0;
};

class TargetNode {
public:
    virtual ~TargetNode() = default;
    virtual Location locate(Machine& machine) const = 0;
};

/// A statement. run() and resume() give the step to run next.
class Action {
public:
    virtual ~Action() = default;
    /// `step` is machine.current, handed over so that the next statement need not wait for it to be read back.
    virtual Index run(Machine& machine, Index step) const = 0;
    /// Goes on once the wait that the statement asked for is over.
    virtual Index resume(Machine& machine, Suspension& /*ended*/) const { return machine.current + 1; }
    /// A statement that is all of a loop may run any of its turns that cannot fail or add to the clock, taking each
    /// from `turnsLeft`. Gives true if it has stopped before a NEXT that is not quick.
    virtual bool repeat(Machine& /*machine*/, Variable& /*counter*/, std::uint64_t& /*turnsLeft*/) const {
        return false;
    }
};

using NumberPtr = std::unique_ptr<const NumberNode>;
using StringPtr = std::unique_ptr<const StringNode>;
using TargetPtr = std::unique_ptr<const TargetNode>;
using ActionPtr = std::unique_ptr<const Action>;

/// The part of a cost that is known before running. Nodes add the part that depends on values.
struct StaticCost {
    Ticks fixed = 0;
    std::vector<Slot> searched;

    Ticks searchCost(const Variables& variables) const {
        Ticks total = 0;
        for (const Slot slot : searched) total += variables.searchCost(slot);
        return total;
    }
    void charge(Machine& machine) const {
        machine.clock.now += fixed;
        machine.clock.searchVariables(searchCost(machine.variables));
    }
};

/// An expression that is evaluated away from where it is written, such as DATA. It has a number or a string.
struct Formula {
    NumberPtr number;
    StringPtr string;
    StaticCost staticCost;
    Plan plan;  ///< To be carried out first. If it is not empty, its last value is the formula's.

    Value evaluate(Machine& machine) const {
        if (number) return number->evaluate(machine);
        std::string scratch;
        return std::string(string->evaluate(machine, scratch));
    }
};

inline std::vector<Number> evaluateAll(Machine& machine, const std::vector<NumberPtr>& nodes) {
    std::vector<Number> values;
    values.reserve(nodes.size());
    for (const NumberPtr& node : nodes) values.push_back(node->evaluate(machine));
    return values;
}

// Most nodes are made from a function object that holds the node's children.

template <typename Evaluate>
NumberPtr numberNode(Evaluate evaluate) {
    struct Node final : NumberNode {
        explicit Node(Evaluate function) : body(std::move(function)) {}
        Number evaluate(Machine& machine) const override { return body(machine); }
        Evaluate body;
    };
    return std::make_unique<Node>(std::move(evaluate));
}

template <typename Evaluate>
StringPtr stringNode(Evaluate evaluate) {
    struct Node final : StringNode {
        explicit Node(Evaluate function) : body(std::move(function)) {}
        std::string_view evaluate(Machine& machine, std::string& scratch) const override {
            return body(machine, scratch);
        }
        Evaluate body;
    };
    return std::make_unique<Node>(std::move(evaluate));
}

template <typename Locate>
TargetPtr targetNode(Locate locate) {
    struct Node final : TargetNode {
        explicit Node(Locate function) : body(std::move(function)) {}
        Location locate(Machine& machine) const override { return body(machine); }
        Locate body;
    };
    return std::make_unique<Node>(std::move(locate));
}

using OperationPtr = std::unique_ptr<const Operation>;

template <bool calls = false, typename Run>
OperationPtr operation(Run run) {
    struct Node final : Operation {
        explicit Node(Run function) : body(std::move(function)) {}
        void run(Machine& machine) const override { body(machine); }
        bool isCall() const override { return calls; }
        Run body;
    };
    return std::make_unique<Node>(std::move(run));
}

/// A statement that chooses the next step.
template <typename Run>
ActionPtr branchingAction(Run run) {
    struct Node final : Action {
        explicit Node(Run function) : body(std::move(function)) {}
        Index run(Machine& machine, Index /*step*/) const override { return body(machine); }
        Run body;
    };
    return std::make_unique<Node>(std::move(run));
}

/// A statement that is always followed by the next one.
template <typename Run>
ActionPtr action(Run run) {
    return branchingAction([run = std::move(run)](Machine& machine) {
        run(machine);
        return machine.current + 1;
    });
}

}  // namespace inkey::runtime
