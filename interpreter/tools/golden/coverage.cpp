#include "interpreter/tools/golden/coverage.hpp"

namespace inkey::golden {
namespace {

ProgramCoverage coverageOf(const runtime::Code& code, const std::vector<std::uint64_t>& runs) {
    ProgramCoverage coverage{code.program().dialect};
    for (const syntax::Line& line : code.program().lines) coverage.lines.push_back({line});
    for (runtime::Index step = 0; step < code.end(); ++step)
        if (!isInert(code[step].command))
            coverage.lines[code[step].line].statements.push_back({code[step].span, runs[step]});
    return coverage;
}

}  // namespace

void ProgramCoverage::add(const ProgramCoverage& other) {
    std::multimap<int, const CoveredLine*> unmatched;
    for (const CoveredLine& theirs : other.lines) unmatched.emplace(theirs.line.number, &theirs);
    for (CoveredLine& ours : lines) {
        const auto match = unmatched.lower_bound(ours.line.number);
        if (match == unmatched.end() || match->first != ours.line.number) continue;
        const CoveredLine& theirs = *unmatched.extract(match).mapped();
        if (theirs.line.text != ours.line.text || theirs.statements.size() != ours.statements.size()) continue;
        for (std::size_t at = 0; at < ours.statements.size(); ++at)
            ours.statements[at].runs += theirs.statements[at].runs;
    }
}

void addCoverage(Coverage& coverage, const std::string& file, const ProgramCoverage& program) {
    if (const auto [entry, isNew] = coverage.try_emplace(file, program); !isNew) entry->second.add(program);
}

void StatementCounter::follow(const runtime::Machine& machine) {
    earlier_ = total();
    code_ = machine.code;
    runs_.assign(code_->steps().size(), 0);
}

std::optional<ProgramCoverage> StatementCounter::total() const {
    if (!code_) return std::nullopt;
    if (!earlier_) return coverageOf(*code_, runs_);
    ProgramCoverage sum = *earlier_;
    sum.add(coverageOf(*code_, runs_));
    return sum;
}

}  // namespace inkey::golden
