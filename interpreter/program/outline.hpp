// A program as one flat list of parsed statements, which the machine runs and every tool reads.
#pragma once

#include <bitset>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <string_view>
#include "interpreter/syntax/parser.hpp"

namespace inkey::program {

/// A statement's position in the list.
using StepIndex = std::size_t;

struct Step : syntax::Statement {
    std::size_t line = 0;      ///< An index into the program's lines.
    bool conditional = false;  ///< It stands after a THEN.
};

class Outline {
public:
    explicit Outline(const syntax::Program& program) : Outline(program, syntax::grammarOf(program)) {}
    /// A Sinclair line that is as it was in `earlier` is not parsed again: a program may POKE itself in a loop.
    Outline(syntax::Program program, syntax::Grammar grammar, const Outline* earlier = nullptr);

    const syntax::Program& program() const { return program_; }
    const syntax::Grammar& grammar() const { return grammar_; }
    bool isSinclair() const { return program_.dialect == syntax::Dialect::sinclair; }
    bool has(syntax::Command command) const { return commands_[static_cast<std::size_t>(command)]; }
    /// MERGE brings in lines and variables that cannot be seen from here.
    bool isWhole() const { return !has(syntax::Command::merge); }
    std::size_t errorCount() const { return errorCount_; }

    const std::vector<std::reference_wrapper<const Step>>& steps() const { return steps_; }
    const Step& operator[](StepIndex step) const { return steps_[step]; }
    /// The index after the last step, which also stands for the line after the last.
    StepIndex end() const { return steps_.size(); }
    int lineNumberOf(StepIndex step) const { return program_.lines[(*this)[step].line].number; }

    /// As it is stored.
    std::string_view textOf(StepIndex step) const {
        return (*this)[step].span.of(program_.lines[(*this)[step].line].text);
    }

    std::span<const Step> stepsOf(std::size_t line) const { return lines_[line]->steps; }
    const std::vector<syntax::SyntaxError>& errorsOf(std::size_t line) const { return lines_[line]->errors; }
    StepIndex startOfLine(std::size_t line) const { return lineStarts_[line]; }
    /// Where the line starts in the program area, and the line that holds such an offset.
    std::size_t offsetOfLine(std::size_t line) const { return lineOffsets_[line]; }
    std::size_t lineAtOffset(std::size_t offset) const;

    /// Where a jump arrives: at the first line in memory whose number is high enough, or past the last.
    std::size_t lineFrom(int lineNumber) const;
    StepIndex landing(int lineNumber) const { return startOfLine(lineFrom(lineNumber)); }
    bool hasLine(int lineNumber) const;

    /// By how they nest in the text: an IF's ELSE, a FOR's NEXT, a WHILE's WEND, and where a WEND goes back to.
    std::optional<StepIndex> partnerOf(StepIndex step) const;
    /// Where an IF goes on when its condition fails.
    StepIndex whenFalse(StepIndex step) const;
    /// The first NEXT of a FOR's variable after it, which is what the ROM looks for when a loop runs no times.
    std::optional<StepIndex> firstNextOf(StepIndex head) const;
    /// The first DEF FN of this name.
    std::optional<StepIndex> definitionOf(const std::string& function) const;

private:
    struct Line {
        std::vector<Step> steps;
        std::vector<syntax::SyntaxError> errors;
    };

    std::shared_ptr<const Line> parse(std::size_t line) const;
    void addLine(std::shared_ptr<const Line> line);
    void findPartners();

    syntax::Program program_;
    syntax::Grammar grammar_;
    std::vector<std::shared_ptr<const Line>> lines_;
    std::vector<std::reference_wrapper<const Step>> steps_;
    std::vector<StepIndex> lineStarts_ = {0};
    std::vector<std::size_t> lineOffsets_ = {0};
    std::vector<int> highestSoFar_;  ///< Of the line numbers, which a tape need not keep sorted.
    std::bitset<syntax::kCommandFacts.size()> commands_;
    std::size_t errorCount_ = 0;
    std::map<StepIndex, StepIndex> partners_;
    std::map<std::string, std::vector<StepIndex>> nexts_;
    std::map<std::string, StepIndex> definitions_;
};

}  // namespace inkey::program
