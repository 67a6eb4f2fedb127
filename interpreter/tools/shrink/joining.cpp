// Puts as many statements on each line as can go there, which may also split a line.

#include <algorithm>

#include "interpreter/program/frequency.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/tools/check/lengths.hpp"
#include "interpreter/tools/shrink/layout.hpp"

namespace inkey::shrink {
namespace {

/// Such a line still fits a Spectrum's screen when it is edited.
constexpr std::size_t kUsualLength = 256;
constexpr double kBytesOfLine = 4;

/// Steps that are on one line, and what decides whether others can follow them there.
struct Stretch {
    Row row;
    std::size_t characters = 0;
    double searches = 0;
    bool startsLine = false;
    bool hasIf = false;
    bool hasData = false;
    bool isRestoredTo = false;
    bool isAllInert = true;
};

/// Each statement alone, except that an IF has the rest of its line.
std::vector<Stretch> stretchesOf(const Facts& facts) {
    const Outline& outline = facts.outline;
    const std::vector<double> searches = searchesFor(facts, program::frequenciesOf(facts));
    std::vector<bool> isJumpedTo(outline.end() + 1);
    std::vector<bool> isRestoredTo(outline.end() + 1);
    for (const Reference& reference : referencesOf(facts))
        (reference.isRestore ? isRestoredTo : isJumpedTo)[reference.to] = true;
    if (facts.autostart) isJumpedTo[arrivalOf(outline, *facts.autostart)] = true;
    std::vector<Stretch> stretches;
    for (StepIndex index = 0; index < outline.end(); ++index) {
        const Step& step = outline[index];
        if (!step.conditional) stretches.push_back({.startsLine = isJumpedTo[index]});
        Stretch& stretch = stretches.back();
        const bool needsColon = step.conditional && outline[index - 1].command != Command::ifThen;
        stretch.row.steps.push_back(index);
        stretch.characters += check::charactersIn(outline.textOf(index)) + (needsColon ? 1 : 0);
        stretch.searches += searches[index];
        stretch.hasIf |= step.command == Command::ifThen;
        stretch.hasData |= step.command == Command::data;
        stretch.isRestoredTo |= isRestoredTo[index];
        stretch.isAllInert &= isInert(step.command);
    }
    return stretches;
}

bool canFollow(const Stretch& line, const Stretch& next) {
    return !next.startsLine && (!line.hasIf || next.isAllInert) && !(line.hasData && next.isRestoredTo) &&
           line.row.steps.size() + next.row.steps.size() < syntax::kMaxStatements;
}

/// NEXT, RETURN and READ find their line, and then read through it to their statement.
bool isWorthFollowing(const Stretch& line, const Stretch& next) {
    return next.searches * static_cast<double>(line.characters * runtime::cost::kScanByte) <=
           kBytesOfLine * kWorthOfByte;
}

void joinOnce(Work& work) {
    const std::optional<std::size_t> limit = work.options.lineLength;
    std::vector<Stretch> lines;
    for (const Stretch& next : stretchesOf(work.facts)) {
        const auto fits = [&](const Stretch& line) {
            const std::size_t number = std::to_string(lines.size()).size() + 1;
            return number + line.characters + 1 + next.characters <= limit.value_or(kUsualLength);
        };
        if (lines.empty() || !canFollow(lines.back(), next) || !fits(lines.back()) ||
            !(limit || isWorthFollowing(lines.back(), next))) {
            lines.push_back(next);
            continue;
        }
        Stretch& line = lines.back();
        line.row.steps.insert(line.row.steps.end(), next.row.steps.begin(), next.row.steps.end());
        line.characters += 1 + next.characters;
        line.hasIf |= next.hasIf;
        line.hasData |= next.hasData;
    }
    std::vector<Row> rows;
    rows.reserve(lines.size());
    for (Stretch& line : lines) rows.push_back(std::move(line.row));
    layOut(work, rows);
}

}  // namespace

// The jumps get new digits, which changes what fits.
void joinLines(Work& work) {
    constexpr int kMostRounds = 4;
    joinOnce(work);
    for (int round = 1; work.options.lineLength && round < kMostRounds; ++round) {
        const Facts facts(work.program);
        Work again{facts, work.options, work.program};
        joinOnce(again);
        work.program = std::move(again.program);
    }
    const std::size_t before = work.facts.outline.program().lines.size();
    work.detail = std::to_string(before) + (before == 1 ? " line becomes " : " lines become ") +
                  std::to_string(work.program.program.lines.size());
}

}  // namespace inkey::shrink
