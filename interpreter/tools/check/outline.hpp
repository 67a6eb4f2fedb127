// A program as one list of parsed statements.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "interpreter/syntax/parser.hpp"
#include "interpreter/tape/loaded_program.hpp"
#include "interpreter/tape/saved_variable.hpp"

namespace inkey::check {

using StepIndex = std::size_t;

struct OutlinedStatement : syntax::Statement {
    std::size_t line = 0;      ///< An index into the program's lines.
    bool conditional = false;  ///< It stands after a THEN.
};

/// Something to say about a part of a line.
struct Finding {
    std::size_t line = 0;
    syntax::Span span;
    std::string message;
    std::string_view code;
};
using Findings = std::vector<Finding>;

class Outline {
public:
    explicit Outline(const tape::LoadedProgram& loaded);

    const syntax::Program& program;
    std::optional<int> autostart;
    syntax::Model model;
    std::vector<tape::SavedVariable> saved;
    std::vector<OutlinedStatement> steps;
    Findings syntaxErrors;

    bool isSinclair() const { return program.dialect == syntax::Dialect::sinclair; }
    bool has(syntax::Command command) const;
    /// MERGE brings in lines and variables that cannot be seen from here.
    bool isWhole() const { return !has(syntax::Command::merge); }

    /// The index after the last step, which also stands for the line after the last.
    StepIndex end() const { return steps.size(); }
    StepIndex startOfLine(std::size_t line) const { return lineStarts_[line]; }
    int lineNumberOf(StepIndex step) const { return program.lines[steps[step].line].number; }
    /// Where a jump arrives: at the first line in memory whose number is high enough.
    StepIndex landing(int lineNumber) const;

private:
    void addLine(std::size_t line, const syntax::Grammar& grammar);

    std::set<syntax::Command> commands_;
    std::vector<StepIndex> lineStarts_;
    std::vector<int> highestSoFar_;  ///< Of the line numbers, which a tape need not keep sorted.
};

inline bool isFor(const syntax::Statement& statement) {
    return statement.command == syntax::Command::forLoop || statement.command == syntax::Command::stackedFor;
}

inline bool isNext(const syntax::Statement& statement) {
    return statement.command == syntax::Command::next || statement.command == syntax::Command::stackedNext;
}

/// The variables, elements and arrays that a statement gives a value to.
std::vector<const syntax::Expression*> targetsOf(const syntax::Statement& statement);

}  // namespace inkey::check
