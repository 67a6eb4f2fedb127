// The rules behind the warnings. Each is in the file of its subject, and adds what it finds.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/program/facts.hpp"
#include "interpreter/source/load.hpp"

namespace inkey::check {

using program::Constants;
using program::Edge;
using program::Facts;
using program::Outline;
using program::Step;
using program::StepIndex;
using syntax::Command;
using syntax::Expression;
using syntax::Item;
using syntax::Op;

/// Something to say about a part of a line.
struct Finding {
    std::size_t line = 0;
    syntax::Span span;
    std::string message;
    std::string_view code;
};

struct Findings : std::vector<Finding> {
    explicit Findings(const source::Loaded& loaded) : loaded_(loaded) {}

    template <typename... Values>
    void add(const Step& step, syntax::Span span, fmt::format_string<Values...> message, Values&&... values) {
        push_back({step.line, span, fmt::format(message, std::forward<Values>(values)...)});
    }

    /// What to call a step's line in a message: its number, or its place from a label if the file gives it none.
    std::string lineOf(const Step& step) const {
        return loaded_.source.nameOfLine(loaded_.program.program.lines[step.line].number);
    }

private:
    const source::Loaded& loaded_;
};

// silence.cpp
/// Takes out each warning that has the mark in the remark of its line, or in the # comments just above that.
void dropSilenced(std::vector<source::Diagnostic>& diagnostics, const source::Loaded& loaded);

// jumps.cpp
void findMissingLines(const Facts& facts, Findings& findings);

// reach.cpp
void findUnreachableLines(const Facts& facts, Findings& findings);
void findFallsIntoSubroutines(const Facts& facts, Findings& findings);
void findReturnsWithoutCall(const Facts& facts, Findings& findings);

// leaks.cpp
void findLeakingCalls(const Facts& facts, Findings& findings);

// names.cpp
void findUnsetVariables(const Facts& facts, Findings& findings);
void findNextsWithoutFor(const Facts& facts, Findings& findings);
void findUndefinedFunctions(const Facts& facts, Findings& findings);

// loop_variables.cpp
void findReusedLoopVariables(const Facts& facts, Findings& findings);

// ranges.cpp
void findValuesOutOfRange(const Facts& facts, Findings& findings);

// data.cpp
void findLackOfData(const Facts& facts, Findings& findings);

// sizes.cpp
void findLackOfMemory(const Facts& facts, Findings& findings);

// basic128.cpp
void findBadTunes(const Facts& facts, Findings& findings);
void findLostUdgs(const Facts& facts, Findings& findings);

// rom_faults.cpp
void findRomFaults(const Facts& facts, Findings& findings);

}  // namespace inkey::check
