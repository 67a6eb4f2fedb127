// Jumps to lines that are not there.

#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

constexpr int kUsualStep = 10;
constexpr int kUsualSection = 100;

/// A Spectrum goes on to the next line that there is, and programs rely on it: GO TO 1 for the start, GO TO 9999
/// for the end, and a round number just before a line, where a REM has been taken out.
bool looksIntended(const Outline& outline, const Step& step, int line) {
    const StepIndex landing = outline.landing(line);
    if (landing == outline.end())
        return !isCall(step.command) &&
               (line >= syntax::kLastLineNumber || line <= outline.program().lines.back().number + kUsualStep);
    const int gap = outline.lineNumberOf(landing) - line;
    return landing == 0 || gap == 1 || (gap <= kUsualStep && line % kUsualStep == 0) ||
           (gap < kUsualSection && line % kUsualSection == 0);
}

std::string whatHappensAt(const Outline& outline, StepIndex landing, const Findings& findings) {
    if (!outline.isSinclair()) return "this stops the program with an error";
    if (landing == outline.end()) return "this ends the program";
    return fmt::format("this goes to line {}", findings.lineOf(outline[landing]));
}

}  // namespace

void findMissingLines(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    if (!outline.isWhole()) return;
    for (const Step& step : outline.steps()) {
        for (const Expression& destination : outline.isSinclair() ? destinationsOf(step) : lineOperands(step)) {
            const std::optional<int> line = facts.constants.wholeValueOf(destination);
            if (!line || outline.hasLine(*line)) continue;
            if (outline.isSinclair() && looksIntended(outline, step, *line)) continue;
            findings.add(step, destination.span, "there is no line {}: {}", *line,
                         whatHappensAt(outline, outline.landing(*line), findings));
        }
    }
}

}  // namespace inkey::check
