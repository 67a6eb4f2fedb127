#include "interpreter/program/control_flow.hpp"

#include <algorithm>

#include "interpreter/program/addresses.hpp"
#include "interpreter/program/uses.hpp"

namespace inkey::program {

using syntax::Command;
using syntax::Flow;
using enum Edge::Kind;

ControlFlow::ControlFlow(const Outline& outline, const Constants& constants, std::optional<int> startLine)
    : edges_(outline.end() + 2) {
    if (startLine) starts_.push_back(outline.landing(*startLine));
    for (StepIndex index = 0; index < outline.end(); ++index) {
        addOwnEdges(index, outline);
        addJumps(index, outline, constants);
    }
    for (std::size_t line = 0; line < outline.program().lines.size(); ++line)
        add(jump, anywhere(), outline.startOfLine(line));
    findReturns(outline);
}

bool ControlFlow::goesOnward(StepIndex step) const {
    return std::ranges::count(edges_[step], onward, &Edge::kind) > 0;
}

void ControlFlow::add(Edge::Kind kind, StepIndex from, StepIndex to) {
    edges_[from].push_back({kind, from, to});
    if (kind == call) calls_.push_back(edges_[from].back());
}

void ControlFlow::addOwnEdges(StepIndex index, const Outline& outline) {
    const Step& step = outline[index];
    const Flow flow = factsOf(step.command).flow;
    const bool loadsProgram = step.command == Command::load && step.tapeForm == syntax::TapeForm::program;
    if (flow == Flow::jump || flow == Flow::comeBack || flow == Flow::halt || loadsProgram) return;
    add(onward, index, flow == Flow::skipLine ? outline.startOfLine(step.line + 1) : index + 1);
    if (flow == Flow::test) add(onward, index, outline.whenFalse(index));
    if (flow == Flow::unknown) add(jump, index, anywhere());
    if (const auto next = step.command == Command::forLoop ? outline.firstNextOf(index) : std::nullopt)
        add(jump, index, *next);
}

void ControlFlow::addJumps(StepIndex index, const Outline& outline, const Constants& constants) {
    const Step& step = outline[index];
    const bool saves = step.command == Command::save;
    const Edge::Kind kind = saves ? autostart : isCall(step.command) ? call : jump;
    for (const syntax::Expression& destination : saves ? lineOperands(step) : destinationsOf(step)) {
        const std::optional<int> line = constants.wholeValueOf(destination);
        add(kind, index, line ? outline.landing(*line) : anywhere());
    }
    if (pokes(step, constants, address::kNextStatement) || pokes(step, constants, address::kContinueAt))
        add(jump, index, anywhere());
}

void ControlFlow::findReturns(const Outline& outline) {
    std::vector<std::vector<StepIndex>> sources(size());
    std::vector<int> needed(size(), 1);
    std::vector<StepIndex> pending;
    for (StepIndex node = 0; node < outline.end(); ++node) {
        const Command command = outline[node].command;
        if (command == Command::returnFromSub) pending.push_back(node);
        // Both the subroutine and what follows the GO SUB have to get there.
        if (command == Command::goSub) needed[node] = 2;
        for (const Edge& edge : edges_[node])
            if (command == Command::goSub || (edge.staysInRoutine() && command != Command::run))
                sources[edge.to].push_back(node);
    }
    while (!pending.empty()) {
        const StepIndex node = pending.back();
        pending.pop_back();
        returns_[node] = true;
        for (const StepIndex source : sources[node])
            if (--needed[source] == 0) pending.push_back(source);
    }
}

}  // namespace inkey::program
