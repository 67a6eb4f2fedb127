// A program made ready to run: one flat list of statements, each a tree of nodes. Copies of a machine share it.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/runtime/microsoft/partners.hpp"
#include "interpreter/runtime/nodes/node.hpp"
#include "interpreter/syntax/parser.hpp"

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
};

struct Jump {
    Index to = 0;
    Ticks cost = 0;
};

/// The steps are the program's statements, end(), lost(), then the direct line's statements and another end.
class Code {
public:
    /// Declares every name that the program uses in `variables`. If `earlier` was made with the same variables, and
    /// every statement has kept its place since, only the lines that have changed are parsed.
    Code(syntax::Program program, std::string directLine, Variables& variables, const Code* earlier = nullptr);

    const syntax::Program& program() const { return program_; }
    const syntax::Grammar& grammar() const { return grammar_; }
    const std::vector<BoundStatement>& steps() const { return steps_; }
    const BoundStatement& operator[](Index index) const { return steps_[index]; }
    /// Each step's action, for a run that nothing observes: one that closes a simple loop runs many turns.
    const std::vector<const Action*>& actions() const { return actions_; }
    const std::vector<DataItem>& data() const { return data_; }
    const Function* function(const std::string& name) const;

    Index end() const { return lineStarts_[program_.lines.size()]; }
    Index lost() const { return end() + 1; }
    Index direct() const { return end() + 2; }
    const std::string& directLine() const { return directLine_; }

    Index startOfLine(std::size_t line) const { return lineStarts_[line]; }
    Index startOfNextLine(Index step) const;
    /// Where the line starts in the program area.
    std::size_t offsetOfLine(std::size_t line) const { return lineOffsets_[line]; }
    std::size_t lineAtOffset(std::size_t offset) const;

    /// To the first line with this number or a higher one.
    Jump jumpTo(int lineNumber) const;
    /// One past a line's last statement is the start of the next line. Anything else missing is lost().
    Index find(Place place) const;
    /// The step after this statement, or lost() if there is no such statement.
    Index afterStatement(Place place) const;
    /// The first NEXT of the variable after a step.
    std::optional<Index> nextOf(Slot variable, Index after) const;
    /// The ELSE of a Microsoft IF, the NEXT of a Microsoft FOR, or the other end of a WHILE loop.
    std::optional<Index> partnerOf(Index step) const { return partners_.of(step); }
    bool hasLine(int number) const { return steps_[jumpTo(number).to].place.line == number; }

private:
    struct StatementNodes;
    using Line = std::vector<StatementNodes>;

    bool hasLayoutOf(const syntax::Program& program) const;
    bool fitsInPlaceOf(const std::string& text, const Line& line) const;
    std::shared_ptr<Line> outline(const std::string& text, int number, Variables& variables);
    void noteFunction(const syntax::Statement& definition, Index step);
    void layOut(std::shared_ptr<const Line> line, int number);
    void addEnd();
    void bind(Line& line, const std::string& text, Index first, Variables& variables);
    void bindDefinitions(StatementNodes& nodes, const syntax::Statement& statement, Index index,
                         Variables& variables);
    void gatherNodes(const Line& line, Index first);
    void findSimpleLoops();

    syntax::Program program_;
    syntax::Grammar grammar_ = syntax::grammarOf(program_);
    std::string directLine_;
    /// These own the nodes, and may be shared with earlier and later Codes. The direct line is the last.
    std::vector<std::shared_ptr<const Line>> lines_;
    std::shared_ptr<std::map<std::string, Function>> functions_;
    std::vector<BoundStatement> steps_;
    std::vector<const Action*> actions_;
    std::vector<Index> lineStarts_;
    std::vector<std::size_t> lineOffsets_;
    std::vector<int> highestNumberSoFar_;  ///< Sorted even when a tape's lines are not.
    std::vector<DataItem> data_;
    std::map<Slot, std::vector<Index>> nexts_;
    microsoft::Partners partners_;
    Ticks scanned_ = 0;
    std::vector<ActionPtr> simpleLoops_;
};

}  // namespace inkey::runtime
