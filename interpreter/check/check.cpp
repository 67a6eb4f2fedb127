#include "interpreter/check/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "interpreter/check/rules.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::check {
namespace {

using source::Diagnostic;
using source::Severity;

constexpr std::array kRules = {findLackOfMemory,     findMissingLines,       findUnsetVariables,
                               findNextsWithoutFor,  findUndefinedFunctions, findFallsIntoSubroutines,
                               findUnreachableLines, findRomFaults};

bool comesBefore(const Finding& left, const Finding& right) {
    return std::tie(left.line, left.offset) < std::tie(right.line, right.offset);
}

bool isRepeat(const Finding& left, const Finding& right) {
    return left.line == right.line && left.message == right.message;
}

Findings warningsOf(const Facts& facts) {
    Findings findings;
    for (const auto rule : kRules) rule(facts, findings);
    std::ranges::stable_sort(findings, comesBefore);
    findings.erase(std::unique(findings.begin(), findings.end(), isRepeat), findings.end());
    return findings;
}

/// Loading text reports the first error of each line, and loading a tape reports none.
Findings unreportedErrors(const source::Loaded& loaded, const Findings& errors) {
    std::unordered_set<int> reported;
    for (const Diagnostic& diagnostic : loaded.diagnostics)
        if (diagnostic.severity == Severity::error && diagnostic.line > 0) reported.insert(diagnostic.line);
    Findings rest;
    for (std::size_t index = 0; index < errors.size() && rest.size() <= kMaxFindings; ++index) {
        const Finding& error = errors[index];
        const bool isFirstOfLine = index == 0 || errors[index - 1].line != error.line;
        if (!isFirstOfLine || !reported.contains(loaded.diagnose(error.line, error.offset, "").line))
            rest.push_back(error);
    }
    return rest;
}

}  // namespace

std::vector<Diagnostic> check(const source::Loaded& loaded) {
    const Facts facts(loaded.program);
    std::vector<Diagnostic> diagnostics = loaded.diagnostics;
    std::size_t found = 0;
    const auto add = [&](const Findings& findings, Severity severity) {
        for (const Finding& finding : findings)
            if (++found <= kMaxFindings)
                diagnostics.push_back(loaded.diagnose(finding.line, finding.offset, finding.message, severity));
    };
    add(unreportedErrors(loaded, facts.outline.syntaxErrors), Severity::error);
    add(warningsOf(facts), Severity::warning);
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::line);
    if (found > kMaxFindings)
        diagnostics.push_back({.severity = Severity::warning,
                               .file = loaded.source.file(),
                               .message = fmt::format("stopped after {} messages", kMaxFindings)});
    return diagnostics;
}

std::string describeSize(const tape::LoadedProgram& loaded) {
    const std::vector<syntax::Line>& lines = loaded.program.lines;
    std::string text =
        syntax::counted(lines.size(), "line") + ", " + syntax::counted(storedSize(loaded.program), "byte");
    if (!loaded.variables.empty()) text += fmt::format(" and {} of variables", loaded.variables.size());
    if (lines.empty()) return text;
    const syntax::Line& longest =
        *std::ranges::max_element(lines, {}, [](const syntax::Line& line) { return line.text.size(); });
    return text + fmt::format("; the longest is line {}, of {} bytes", longest.number, storedSize(longest));
}

}  // namespace inkey::check
