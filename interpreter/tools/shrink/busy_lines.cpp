// The ROM looks for a line or a DEF FN from the top of the program, so this moves up those that it looks for most.

#include <algorithm>

#include "interpreter/program/frequency.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/tools/shrink/layout.hpp"

namespace inkey::shrink {
namespace {

/// Lines that have to stay together.
struct Block {
    std::vector<Row> rows;
    double searches = 0;
    double linesWhenJoined = 1;
    bool hasData = false;
};

/// For each line, whether the next has to follow it: the run goes on into it, or a FOR may look through it for a
/// NEXT.
std::vector<bool> findBonds(const Facts& facts) {
    const Outline& outline = facts.outline;
    const std::vector<bool> isRun = facts.flow.reach(facts.flow.starts());
    std::vector<bool> isBound(outline.program().lines.size());
    for (StepIndex index = 0; index < outline.end(); ++index) {
        const Step& step = outline[index];
        for (const Edge& edge : facts.flow.from(index))
            if (isRun[index] && edge.kind == Edge::Kind::onward && edge.to == outline.startOfLine(step.line + 1))
                isBound[step.line] = true;
        if (step.command != Command::forLoop) continue;
        const std::optional<StepIndex> next = outline.firstNextOf(index);
        for (std::size_t line = step.line; line < (next ? outline[*next].line : isBound.size()); ++line)
            isBound[line] = true;
    }
    return isBound;
}

std::vector<Block> blocksOf(const Facts& facts, const std::vector<bool>& isBound) {
    const Outline& outline = facts.outline;
    const std::vector<double> searches = searchesFor(facts, program::frequenciesOf(facts));
    std::vector<Block> blocks(1);
    for (Row& row : rowsOf(outline)) {
        Block& block = blocks.back();
        const std::size_t line = outline[row.steps[0]].line;
        std::erase_if(row.steps, [&](StepIndex step) { return outline[step].command == Command::defFn; });
        for (const StepIndex step : row.steps) {
            block.searches += searches[step];
            block.hasData |= outline[step].command == Command::data;
            if (searches[step] > 0 || outline[step].command == Command::ifThen) ++block.linesWhenJoined;
        }
        if (!row.steps.empty()) block.rows.push_back(std::move(row));
        if (!isBound[line]) blocks.emplace_back();
    }
    return blocks;
}

double timeToSearch(const std::vector<Block>& blocks) {
    double time = 0;
    double lines = 0;
    for (const Block& block : blocks) {
        time += block.searches * lines * runtime::cost::kSkipLine;
        lines += block.linesWhenJoined;
    }
    return time;
}

/// The last block, which runs off the end or is empty, stays last. The DATA stay in their order.
std::vector<Block> busiestFirst(const std::vector<Block>& blocks) {
    std::vector<Block> sorted = blocks;
    std::stable_sort(sorted.begin(), sorted.end() - 1, [](const Block& one, const Block& other) {
        return one.searches * other.linesWhenJoined > other.searches * one.linesWhenJoined;
    });
    auto data = blocks.begin();
    for (Block& block : sorted) {
        if (!block.hasData) continue;
        while (!data->hasData) ++data;
        block = *data++;
    }
    return sorted;
}

bool restoresByName(const Step& step) {
    return step.command == Command::restore && !step.operands.empty() && step.operands[0].op == Op::variable;
}

}  // namespace

void putBusyLinesFirst(Work& work) {
    constexpr double kBytesOfGoTo = 14;
    const Outline& outline = work.facts.outline;
    std::vector<Block> blocks = blocksOf(work.facts, findBonds(work.facts));
    std::vector<Block> sorted = busiestFirst(blocks);
    const bool moves = timeToSearch(blocks) - timeToSearch(sorted) > kBytesOfGoTo * kWorthOfByte &&
                       std::ranges::none_of(outline.steps(), restoresByName);

    std::vector<Row> rows;
    for (StepIndex step = 0; step < outline.end(); ++step)
        if (outline[step].command == Command::defFn) rows.push_back({{step}});
    if (!moves && (rows.empty() || rows.back().steps[0] + 1 == rows.size())) return;
    work.detail = rows.empty() ? "loops" : moves ? "DEF FN and loops" : "DEF FN";
    const auto top = static_cast<std::ptrdiff_t>(rows.size());
    for (const Block& block : moves ? sorted : blocks)
        rows.insert(rows.end(), block.rows.begin(), block.rows.end());

    const StepIndex start = arrivalOf(outline, 0);
    const auto first =
        std::ranges::find_if(rows, [&](const Row& row) { return row.steps[0] == start; }) - rows.begin();
    if (first != top)
        rows.insert(rows.begin() + top, {{}, static_cast<char>(syntax::Keyword::goTo) + std::to_string(first + 2)});
    layOut(work, rows);
}

}  // namespace inkey::shrink
