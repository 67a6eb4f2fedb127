// How often each statement of a program has run.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/machine.hpp"
#include "interpreter/source/source_map.hpp"

namespace inkey::golden {

struct CoveredStatement {
    syntax::Span span;
    std::uint64_t runs = 0;
};

struct CoveredLine {
    syntax::Line line;
    /// Remarks, DATA and DEF FN are left out, since nothing needs to run them.
    std::vector<CoveredStatement> statements;
};

struct ProgramCoverage {
    syntax::Dialect dialect = syntax::Dialect::sinclair;
    std::vector<CoveredLine> lines;
    bool isInTextFile = true;  ///< As opposed to a tape, a snapshot or an archive.
    bool isIncluded = false;   ///< Then its lines may have other numbers in each program that includes it.

    /// Adds the runs of each line that both have unchanged, so a program that POKEs or MERGEs keeps its counts.
    void add(const ProgramCoverage& other);
};

/// By the program's file.
using Coverage = std::map<std::string, ProgramCoverage>;

void addCoverage(Coverage& coverage, const std::string& file, const ProgramCoverage& program);

/// The lines of each of the source's files, by their rows there.
std::vector<ProgramCoverage> splitByFile(ProgramCoverage program, const source::SourceMap& source);

class StatementCounter {
public:
    /// The first program that it sees is the one that it reports on.
    void follow(const runtime::Machine& machine);

    /// For the statement that is about to run.
    void count(const runtime::Machine& machine) {
        if (machine.code != code_) [[unlikely]]
            follow(machine);
        ++runs_[machine.next];
    }

    /// Nothing if no program has started.
    std::optional<ProgramCoverage> total() const;

private:
    std::optional<ProgramCoverage> earlier_;
    std::shared_ptr<const runtime::Code> code_;
    std::vector<std::uint64_t> runs_;  ///< By step of `code_`.
};

/// Such as "99.9%". It is rounded down, so that 100.0% means all.
std::string percentOf(std::size_t part, std::size_t whole);
/// A line for each program, with the percentage of its statements that ran.
std::string coverageSummary(const Coverage& coverage);
std::string lcovOf(const Coverage& coverage);
std::string annotatedListingOf(const Coverage& coverage);

}  // namespace inkey::golden
