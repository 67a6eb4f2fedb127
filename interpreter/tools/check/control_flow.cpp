#include "interpreter/tools/check/control_flow.hpp"

#include <algorithm>
#include <unordered_map>

namespace inkey::check {
namespace {

using syntax::Command;

bool leadsToNextStatement(const syntax::Statement& statement) {
    switch (statement.command) {
    case Command::goTo:
    case Command::run:
    case Command::returnFromSub:
    case Command::stop:
    case Command::end:
    case Command::newProgram:
    case Command::orElse: return false;
    case Command::load: return statement.tapeForm != syntax::TapeForm::program;
    default: return true;
    }
}

/// POKEs of NEWPPC, NSPPC and OLDPPC choose a statement to run, as do those of ERR SP by way of machine code.
bool pokesAJump(const syntax::Statement& statement, const Constants& constants) {
    if (statement.command != Command::poke) return false;
    const int address = constants.wholeValueOf(statement.operands[0]).value_or(0);
    return (address >= 23613 && address <= 23620) || (address >= 23662 && address <= 23664);
}

}  // namespace

std::span<const syntax::Expression> destinationsOf(const syntax::Statement& statement) {
    switch (statement.command) {
    case Command::goTo:
    case Command::goSub:
    case Command::run: return statement.operands;
    case Command::onGoTo:
    case Command::onGoSub: return std::span(statement.operands).subspan(1);
    default: return {};
    }
}

bool isCall(const syntax::Statement& statement) {
    return statement.command == Command::goSub || statement.command == Command::onGoSub;
}

ControlFlow::ControlFlow(const Outline& outline, const Constants& constants) : edges_(outline.end() + 2) {
    if (outline.autostart) starts_.push_back(outline.landing(*outline.autostart));
    for (StepIndex index = 0; index < outline.end(); ++index) {
        if (leadsToNextStatement(outline.steps[index])) edges_[index].push_back({Edge::Kind::onward, index + 1});
        addJumps(index, outline, constants);
    }
    for (std::size_t line = 0; line < outline.program.lines.size(); ++line) {
        addConditions(outline, line);
        edges_[anywhere()].push_back({Edge::Kind::jump, outline.startOfLine(line)});
    }
    addSkippedLoops(outline);
}

bool ControlFlow::goesOnward(StepIndex step) const {
    return std::ranges::count(edges_[step], Edge::Kind::onward, &Edge::kind) > 0;
}

void ControlFlow::addJumps(StepIndex index, const Outline& outline, const Constants& constants) {
    const OutlinedStatement& step = outline.steps[index];
    const auto add = [&](const syntax::Expression& destination, Edge::Kind kind) {
        const std::optional<int> line = constants.wholeValueOf(destination);
        edges_[index].push_back({kind, line ? outline.landing(*line) : anywhere()});
    };
    for (const syntax::Expression& destination : destinationsOf(step))
        add(destination, isCall(step) ? Edge::Kind::call : Edge::Kind::jump);
    // SAVE ... LINE starts the program there when it is next loaded.
    if (step.command == Command::save && step.tapeForm == syntax::TapeForm::program && step.operands.size() > 1)
        add(step.operands[1], Edge::Kind::call);
    if (step.command == Command::nonsense || step.command == Command::merge || pokesAJump(step, constants))
        edges_[index].push_back({Edge::Kind::jump, anywhere()});
}

/// An IF that fails goes on after its own ELSE, or else at the next line.
void ControlFlow::addConditions(const Outline& outline, std::size_t line) {
    const StepIndex nextLine = outline.startOfLine(line + 1);
    std::vector<StepIndex> openIfs;
    for (StepIndex index = outline.startOfLine(line); index < nextLine; ++index) {
        const Command command = outline.steps[index].command;
        if (command == Command::ifThen) openIfs.push_back(index);
        if (command != Command::orElse) continue;
        edges_[index].push_back({Edge::Kind::onward, nextLine});
        if (openIfs.empty()) continue;
        edges_[openIfs.back()].push_back({Edge::Kind::onward, index + 1});
        openIfs.pop_back();
    }
    for (const StepIndex index : openIfs) edges_[index].push_back({Edge::Kind::onward, nextLine});
}

/// A Sinclair loop that runs no times goes on after the first NEXT of its variable.
void ControlFlow::addSkippedLoops(const Outline& outline) {
    std::unordered_map<std::string_view, StepIndex> nearestNext;
    for (StepIndex index = outline.end(); index-- > 0;) {
        const OutlinedStatement& step = outline.steps[index];
        if (step.command == Command::next) nearestNext[step.operands[0].text] = index;
        if (step.command != Command::forLoop) continue;
        if (const auto next = nearestNext.find(step.operands[0].text); next != nearestNext.end())
            edges_[index].push_back({Edge::Kind::jump, next->second});
    }
}

}  // namespace inkey::check
