// A program made ready to run: its outline, with a tree of nodes for each statement. Copies of a machine share it.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/program/outline.hpp"
#include "interpreter/runtime/basic/node.hpp"

namespace inkey::runtime {

struct BoundStatement {
    const Action* action = nullptr;  ///< Null for the steps that end a run.
    const StaticCost& staticCost;
    Place place;
    syntax::Command command = syntax::Command::empty;
    syntax::Span span;
    std::uint32_t line = 0;  ///< Index into the program's lines; one past them for a step of no program line.
    Ticks scanCost = 0;      ///< Of reading the program from its start to here.
    Ticks returnCost = 0;    ///< Of coming back to the statement after this one.
};

struct DataItem {
    Index step = 0;
    syntax::Span span;
    const Formula& value;
};

struct Function {
    Index step = 0;
    std::vector<std::string> parameters;
    Formula body;
    bool isLeaf = true;  ///< It calls nothing, so it cannot pause and its body has no plan.
    /// The later Microsoft DEFs of its name, each of which takes over when it is run. Only if all are leaves is
    /// this.
    std::vector<Function> others;
};

struct Jump {
    Index to = 0;
    int line = 0;  ///< As it was asked for.
    Ticks cost = 0;
};

/// Each search of the program, for a line, a NEXT, DATA or a DEF FN, leaves a line's number in NEWPPC.
inline void searchFor(Machine& machine, int line, Ticks cost) {
    machine.memory.setWord(sys::kNewppc, line);
    machine.clock.searchLines(cost);
}

inline Index take(Machine& machine, Jump jump) {
    searchFor(machine, jump.line, jump.cost);
    return jump.to;
}

inline Index goRound(Machine& machine, const Loop& loop) {
    return take(machine, {loop.body, loop.line, loop.returnCost});
}

/// What the NEXT at `step` does first. If it gives true the loop has counted, and goes round.
inline bool countQuickly(Machine& machine, Variable& variable, Index step) {
    machine.map.lastAssignment = {step};
    return variable.loop.countQuickly(variable.value);
}

/// A plain GO TO or a NEXT, which takes less time than a virtual call, and so is spared it.
struct QuickJump {
    const Action* next = nullptr;  ///< For a turn that is not quick. Null for a GO TO.
    Handle counter = 0;
    Jump jump;

    [[gnu::always_inline]] Index run(Machine& machine, Index step) const {
        if (!next) return take(machine, jump);
        Variable& variable = machine.variables.at(counter);
        return countQuickly(machine, variable, step) ? goRound(machine, variable.loop) : next->run(machine, step);
    }
};

/// The steps are the program's statements, end(), lost(), then the direct line's statements and another end.
class Code {
public:
    /// Declares every name that the program uses in `variables`. If `earlier` was made with the same variables, and
    /// every statement has kept its place since, only the lines that have changed are bound. It is the one call
    /// up to the nodes (nodes/binding.cpp), since a program that changes itself must be bound again.
    Code(const syntax::Program& program, syntax::Grammar rules, std::string directLine, Variables& variables,
         const Code* earlier = nullptr);

    const program::Outline& outline() const { return outline_; }
    const program::Outline& commandOutline() const { return command_; }
    const syntax::Program& program() const { return outline_.program(); }
    const syntax::Grammar& grammar() const { return outline_.grammar(); }
    const std::vector<BoundStatement>& steps() const { return steps_; }
    const BoundStatement& operator[](Index index) const { return steps_[index]; }
    /// As it was parsed. It is empty for the steps that end a run.
    const syntax::Statement& statement(Index step) const;
    /// The steps for a run that nothing observes. An action that closes a simple loop runs many turns, and a step
    /// with none has a QuickJump.
    const std::vector<const Action*>& quickActions() const { return quickActions_; }
    const std::vector<QuickJump>& quickJumps() const { return quickJumps_; }
    const std::vector<DataItem>& data() const { return data_; }
    const Function* function(const std::string& name) const;

    Index end() const { return outline_.end(); }
    Index lost() const { return end() + 1; }
    Index direct() const { return end() + 2; }
    const std::string& directLine() const { return command_.program().lines[0].text; }

    Index startOfLine(std::size_t line) const { return outline_.startOfLine(line); }
    Index startOfNextLine(Index step) const;

    /// To the first line with this number or a higher one.
    Jump jumpTo(int lineNumber) const;
    /// One past a line's last statement is the start of the next line. Anything else missing is lost().
    Index find(Place place) const;
    /// The step after this statement, or lost() if there is no such statement.
    Index afterStatement(Place place) const;
    /// Where a place that is kept in the GO SUB stack or in a loop's variable leads. It is never the first step,
    /// since both are held as the step before.
    Index stepToReturnTo(Place place) const;
    /// As the outline has them, for a step of the program or of the direct line.
    std::optional<Index> firstNextOf(Index head) const { return related(head, &program::Outline::firstNextOf); }
    std::optional<Index> partnerOf(Index step) const { return related(step, &program::Outline::partnerOf); }

private:
    struct StatementNodes;
    using Line = std::vector<StatementNodes>;
    using Relation = std::optional<program::StepIndex> (program::Outline::*)(program::StepIndex) const;

    std::optional<Index> related(Index step, Relation relation) const;
    bool hasLayoutOf(const Code& earlier) const;
    void noteFunctions();
    void layOut(const program::Outline& outline, std::size_t line, std::shared_ptr<const Line> nodes);
    void addEnd();
    void bind(Line& line, const std::string& text, Index first, Variables& variables);
    void bindDefinitions(StatementNodes& nodes, Index index, Variables& variables);
    void gatherNodes(const Line& line, Index first);
    void findShortCuts(Variables& variables);

    program::Outline outline_;
    program::Outline command_;  ///< Of the direct line.
    /// These own the nodes, and may be shared with earlier and later Codes. The direct line is the last.
    std::vector<std::shared_ptr<const Line>> lines_;
    std::shared_ptr<std::map<std::string, Function>> functions_;
    std::vector<BoundStatement> steps_;
    std::vector<const Action*> quickActions_;
    std::vector<QuickJump> quickJumps_;
    std::vector<DataItem> data_;
    Ticks scanned_ = 0;
    std::vector<ActionPtr> simpleLoops_;
};

}  // namespace inkey::runtime
