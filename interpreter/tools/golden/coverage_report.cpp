#include <fmt/format.h>

#include <algorithm>

#include "interpreter/syntax/listing.hpp"
#include "interpreter/tools/golden/coverage.hpp"
#include "screen/display/characters.hpp"

namespace inkey::golden {
namespace {

bool hasRun(const CoveredStatement& statement) { return statement.runs != 0; }

std::uint64_t runsOf(const CoveredLine& line) {
    return std::ranges::max(line.statements, {}, &CoveredStatement::runs).runs;
}

struct Tally {
    std::size_t found = 0;
    std::size_t hit = 0;

    void add(bool wasHit) {
        ++found;
        hit += wasHit ? 1 : 0;
    }
};

std::string summaryLine(const std::string& file, const ProgramCoverage& program) {
    Tally tally;
    for (const CoveredLine& line : program.lines)
        for (const CoveredStatement& statement : line.statements) tally.add(hasRun(statement));
    return fmt::format("{}: {} of statements ran ({} of {})\n", screen::safeText(file),
                       percentOf(tally.hit, tally.found), tally.hit, tally.found);
}

/// lcov counts lines, so each statement is also given as a branch of its line.
std::string lcovRecord(const std::string& file, const ProgramCoverage& program) {
    std::string branchRecords;
    std::string lineRecords;
    Tally branches;
    Tally lines;
    int position = 0;
    for (const CoveredLine& line : program.lines) {
        ++position;
        if (line.statements.empty()) continue;
        const int fileLine = line.line.fileLine != 0 ? line.line.fileLine : position;
        lineRecords += fmt::format("DA:{},{}\n", fileLine, runsOf(line));
        lines.add(runsOf(line) != 0);
        for (std::size_t at = 0; at < line.statements.size(); ++at) {
            branchRecords += fmt::format("BRDA:{},0,{},{}\n", fileLine, at, line.statements[at].runs);
            branches.add(hasRun(line.statements[at]));
        }
    }
    return fmt::format("TN:\nSF:{}\n{}BRF:{}\nBRH:{}\n{}LF:{}\nLH:{}\nend_of_record\n", screen::safeText(file),
                       branchRecords, branches.found, branches.hit, lineRecords, lines.found, lines.hit);
}

std::string marksUnder(const CoveredLine& line, const syntax::Listing& listing) {
    std::string marks;
    for (const CoveredStatement& statement : line.statements) {
        if (hasRun(statement)) continue;
        const syntax::Span place = listing.placeOf(statement.span);
        marks.resize(place.begin, ' ');
        marks.resize(place.end, '^');
    }
    return marks;
}

std::string annotatedLine(const CoveredLine& line, syntax::Dialect dialect) {
    const syntax::Listing listing = syntax::listLine(line.line.text, dialect);
    const auto ran = static_cast<std::size_t>(std::ranges::count_if(line.statements, hasRun));
    const std::string count = line.statements.empty() ? "-" : ran == 0 ? "#####" : std::to_string(runsOf(line));
    std::string text = fmt::format("{:>10} | {:5} {}\n", count, line.line.number, listing.text);
    if (ran != 0 && ran != line.statements.size())
        text += fmt::format("{:>10} | {:5} {}\n", "#####", "", marksUnder(line, listing));
    return text;
}

}  // namespace

std::string percentOf(std::size_t part, std::size_t whole) {
    const std::size_t tenths = whole == 0 ? 1000 : 1000 * part / whole;
    return fmt::format("{}.{}%", tenths / 10, tenths % 10);
}

std::string coverageSummary(const Coverage& coverage) {
    std::string text;
    for (const auto& [file, program] : coverage) text += summaryLine(file, program);
    return text;
}

std::string lcovOf(const Coverage& coverage) {
    std::string text;
    for (const auto& [file, program] : coverage) text += lcovRecord(file, program);
    return text;
}

std::string annotatedListingOf(const Coverage& coverage) {
    std::string text;
    for (const auto& [file, program] : coverage) {
        text += (text.empty() ? "" : "\n") + summaryLine(file, program);
        for (const CoveredLine& line : program.lines) text += annotatedLine(line, program.dialect);
    }
    return text;
}

}  // namespace inkey::golden
