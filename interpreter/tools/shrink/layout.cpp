#include "interpreter/tools/shrink/layout.hpp"

#include <algorithm>

#include "interpreter/convert/jumps.hpp"

namespace inkey::shrink {

void append(std::string& line, std::string_view statement, bool followsThen) {
    line.append(line.empty() || followsThen ? "" : ":").append(statement);
}

StepIndex arrivalOf(const Outline& outline, int lineNumber) {
    StepIndex step = outline.landing(lineNumber);
    while (step < outline.end() && outline[step].command == Command::defFn) ++step;
    return step;
}

std::vector<Reference> referencesOf(const Facts& facts) {
    const Outline& outline = facts.outline;
    const std::vector<std::vector<convert::Jump>> jumps = convert::findJumps(facts);
    std::vector<Reference> references;
    for (StepIndex index = 0; index < outline.end(); ++index) {
        const Step& step = outline[index];
        for (const convert::Jump& jump : jumps[step.line]) {
            const bool isOwn = jump.span.begin >= step.span.begin && jump.span.begin < step.span.end;
            if (!isOwn || jump.kind != convert::Jump::Kind::written) continue;
            const bool isRestore = step.command == Command::restore;
            StepIndex to = arrivalOf(outline, jump.target);
            while (isRestore && to < outline.end() && outline[to].command != Command::data) ++to;
            references.push_back({index, jump.span, to, isRestore});
        }
    }
    return references;
}

std::vector<double> searchesFor(const Facts& facts, const std::vector<double>& frequencies) {
    const Outline& outline = facts.outline;
    std::vector<double> searches(outline.end() + 1);
    for (const Reference& reference : referencesOf(facts)) searches[reference.to] += frequencies[reference.from];
    for (StepIndex step = 0; step < outline.end(); ++step) {
        if (outline[step].command == Command::goSub) searches[step] += frequencies[step];
        if (outline[step].command == Command::forLoop && step + 1 < outline.end())
            searches[step] += frequencies[outline.partnerOf(step).value_or(step + 1)];
    }
    return searches;
}

std::vector<Row> rowsOf(const Outline& outline) {
    std::vector<Row> rows(outline.program().lines.size());
    for (StepIndex step = 0; step < outline.end(); ++step) rows[outline[step].line].steps.push_back(step);
    return rows;
}

void layOut(Work& work, const std::vector<Row>& rows) {
    const Outline& outline = work.facts.outline;
    // A jump past the last line has to be to a number that a line could have.
    if (rows.size() >= syntax::kLastLineNumber) return;
    std::vector<int> numberOf(outline.end() + 1, static_cast<int>(rows.size()) + 1);
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (const StepIndex step : rows[row].steps) numberOf[step] = static_cast<int>(row) + 1;
    std::vector<source::TextEdits> mends(outline.end());
    for (const Reference& reference : referencesOf(work.facts)) {
        const std::size_t begin = outline[reference.from].span.begin;
        mends[reference.from].push_back(
            {{reference.span.begin - begin, reference.span.end - begin}, std::to_string(numberOf[reference.to])});
    }
    std::vector<syntax::Line>& lines = work.program.program.lines;
    lines.clear();
    for (const Row& row : rows) {
        std::string text;
        bool followsThen = false;
        for (const StepIndex step : row.steps) {
            append(text, source::applyEdits(outline.textOf(step), mends[step]), followsThen);
            followsThen = outline[step].command == Command::ifThen;
        }
        if (!row.added.empty()) append(text, row.added, followsThen);
        lines.push_back({static_cast<int>(lines.size()) + 1, syntax::withHiddenNumbers(text)});
    }
    if (work.facts.autostart) work.program.autostart = numberOf[arrivalOf(outline, *work.facts.autostart)];
}

void numberFromOne(Work& work) { layOut(work, rowsOf(work.facts.outline)); }

}  // namespace inkey::shrink
