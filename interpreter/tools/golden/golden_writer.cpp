#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "interpreter/tools/golden/golden_file.hpp"
#include "interpreter/tools/golden/words.hpp"
#include "screen/display/characters.hpp"

namespace inkey::golden {
namespace {

std::string gridLine(std::string_view name, int row, std::string_view cells) {
    return fmt::format("{:7} {:02}|{}|\n", name, row, cells);
}

int commonestValue(const Snapshot& snapshot, const Layer& layer) {
    std::array<int, 8> counts{};
    for (const SnapshotCell& cell : snapshot.cells) ++counts[layer.of(cell)];
    return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

std::string layerLines(const Snapshot& snapshot, const Layer& layer) {
    const int usual = commonestValue(snapshot, layer);
    std::string text = usual == 0 && layer.most == 1 ? "" : fmt::format("{} {}\n", layer.name, usual);
    for (int row = 0; row < screen::kRows; ++row) {
        std::string cells(screen::kColumns, '.');
        for (int column = 0; column < screen::kColumns; ++column)
            if (const int value = layer.of(snapshot.at(row, column)); value != usual)
                cells[column] = static_cast<char>('0' + value);
        if (cells.find_first_not_of('.') != std::string::npos) text += gridLine(layer.name, row, cells);
    }
    return text;
}

using Shapes = std::map<char32_t, screen::Glyph>;

/// Each label has the shape of the first cell that bears it, but a space is always blank.
Shapes shapesOf(const Snapshot& snapshot) {
    Shapes shapes{{U' ', {}}};
    for (const SnapshotCell& cell : snapshot.cells)
        if (cell.label != screen::kShade) shapes.try_emplace(cell.label, invertedIf(cell.inverse, cell.pixels));
    return shapes;
}

/// Lines break at fixed columns, so that a new pixel changes one line of the file.
std::string pixelLines(const Snapshot& snapshot, const Shapes& shapes) {
    constexpr int kCellsInLine = 4;
    std::string text;
    for (int first = 0; first < screen::kCells; first += kCellsInLine) {
        std::string cells;
        for (int at = first; at < first + kCellsInLine; ++at) {
            const SnapshotCell& cell = snapshot.cells[at];
            if (cell.label == screen::kShade || shapes.at(cell.label) != invertedIf(cell.inverse, cell.pixels))
                cells += fmt::format(" {:02}:{}", at % screen::kColumns, hexOf(cell.pixels));
        }
        if (!cells.empty()) text += fmt::format("pixels  {:02}{}\n", first / screen::kColumns, cells);
    }
    return text;
}

std::string snapshotLines(const Snapshot& snapshot) {
    std::string text =
        fmt::format("snapshot {}\nreport {}\nborder {}\n", snapshot.name, snapshot.report, snapshot.border);
    for (int row = 0; row < screen::kRows; ++row) text += gridLine("text", row, rowOf(snapshot, row));
    for (const Layer& layer : kLayers) text += layerLines(snapshot, layer);
    const Shapes shapes = shapesOf(snapshot);
    for (const auto& [label, shape] : shapes)
        if (shape != standardShape(label))
            text += fmt::format("shape {} {}\n", screen::encodeUtf8(label), hexOf(shape));
    text += pixelLines(snapshot, shapes);
    for (const std::string& event : snapshot.events) text += event + '\n';
    return text;
}

}  // namespace

std::string hexOf(const screen::Glyph& glyph) { return fmt::format("{:02x}", fmt::join(glyph, "")); }

std::string writeGolden(const Snapshots& snapshots) {
    std::string text = versionLine("golden");
    for (const Snapshot& snapshot : snapshots) text += '\n' + snapshotLines(snapshot);
    return text;
}

}  // namespace inkey::golden
