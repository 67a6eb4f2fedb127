#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/golden/golden_file.hpp"
#include "interpreter/tools/golden/script.hpp"
#include "interpreter/tools/golden/words.hpp"
#include "screen/display/characters.hpp"

namespace inkey::golden {
namespace {

screen::Glyph readGlyph(Words& words) {
    constexpr std::string_view kWanted = "sixteen hexadecimal digits";
    const std::string_view digits = words.peek();
    const std::optional<std::uint64_t> number = syntax::wholeNumber<std::uint64_t>(digits, 16);
    if (digits.size() != 16 || !number) words.expected(kWanted);
    words.word(kWanted);
    std::uint64_t bits = *number;
    screen::Glyph glyph;
    for (int line = screen::kCellSize - 1; line >= 0; --line, bits >>= 8)
        glyph[line] = static_cast<std::uint8_t>(bits);
    return glyph;
}

int readRowStart(Words& words) {
    return static_cast<int>(words.number("a row", 0, screen::kRows - 1)) * screen::kColumns;
}

std::u32string readGridRow(Words& words) {
    const std::u32string row = screen::decodeUtf8(words.rest("32 cells between bars"));
    if (row.size() != screen::kColumns + 2 || row.front() != U'|' || row.back() != U'|')
        words.fail("a row has 32 cells between two bars, and the file must be in Unicode");
    return row.substr(1, screen::kColumns);
}

class SnapshotReader {
public:
    explicit SnapshotReader(Words& heading) : line_(heading.line()) { snapshot_.name = heading.rest("a name"); }

    void read(Words& words) {
        const auto layer = std::ranges::find(kLayers, words.peek(), &Layer::name);
        if (layer != kLayers.end())
            readLayer(words, *layer);
        else if (words.accept("text"))
            readText(words);
        else if (words.accept("report"))
            snapshot_.report = words.rest("a report");
        else if (words.accept("border"))
            snapshot_.border = static_cast<std::uint8_t>(words.number("a colour", 0, 7));
        else if (words.accept("shape"))
            readShape(words);
        else if (words.accept("pixels"))
            readPixels(words);
        else if (words.peek() == "sound" || words.peek() == kScrolled || words.peek() == kPrinter)
            snapshot_.events.emplace_back(words.rest("an event"));
        else
            words.expected("a line of a snapshot, such as text, ink or pixels");
        words.end();
    }

    Snapshot finish() {
        for (int at = 0; at < screen::kCells; ++at) snapshot_.cells[at].pixels = pixelsAt(at);
        if (snapshot_.report.empty()) throw LineError(line_, "this snapshot has no report line");
        return std::move(snapshot_);
    }

private:
    void readText(Words& words) {
        int at = readRowStart(words);
        for (const char32_t label : readGridRow(words)) snapshot_.cells[at++].label = label;
    }

    void readLayer(Words& words, const Layer& layer) {
        words.accept(layer.name);
        if (words.peek().find('|') != std::string_view::npos) return readLayerRow(words, layer);
        const auto usual = static_cast<int>(words.number("a number", 0, layer.most));
        for (SnapshotCell& cell : snapshot_.cells) layer.set(cell, usual);
    }

    void readLayerRow(Words& words, const Layer& layer) {
        int at = readRowStart(words);
        for (const char32_t mark : readGridRow(words)) {
            SnapshotCell& cell = snapshot_.cells[at++];
            if (mark == U'.') continue;
            if (mark < U'0' || mark > U'0' + layer.most)
                words.fail(fmt::format("each cell of {} is a dot or a digit up to {}", layer.name, layer.most));
            layer.set(cell, static_cast<int>(mark - U'0'));
        }
    }

    void readShape(Words& words) {
        const std::u32string label = screen::decodeUtf8(words.word("a character"));
        if (label.size() != 1) words.fail("a shape belongs to one character");
        shapes_[label[0]] = readGlyph(words);
    }

    void readPixels(Words& words) {
        const int start = readRowStart(words);
        do {
            const auto column = static_cast<int>(words.number("a column", 0, screen::kColumns - 1));
            if (!words.accept(':')) words.expected("a colon");
            pixels_[start + column] = readGlyph(words);
        } while (!words.atEnd());
    }

    screen::Glyph pixelsAt(int at) const {
        if (const auto own = pixels_.find(at); own != pixels_.end()) return own->second;
        const SnapshotCell& cell = snapshot_.cells[at];
        const auto redrawn = shapes_.find(cell.label);
        const std::optional<screen::Glyph> shape =
            redrawn != shapes_.end() ? redrawn->second : standardShape(cell.label);
        if (!shape)
            throw LineError(line_, fmt::format("this snapshot gives no pixels for row {}, column {}",
                                               at / screen::kColumns, at % screen::kColumns));
        return invertedIf(cell.inverse, *shape);
    }

    int line_;
    Snapshot snapshot_;
    std::map<char32_t, screen::Glyph> shapes_;
    std::map<int, screen::Glyph> pixels_;
};

}  // namespace

Snapshots readGolden(std::string_view text) {
    const std::string plain = plainText(text, false);
    std::vector<Words> lines = linesAfterVersion(plain, "golden");
    Snapshots snapshots;
    for (auto line = lines.begin(); line != lines.end();) {
        if (!line->accept("snapshot")) line->expected("snapshot");
        if (snapshots.size() == kMostSnapshots)
            line->fail(fmt::format("a golden holds at most {} snapshots", kMostSnapshots));
        SnapshotReader reader(*line);
        while (++line != lines.end() && line->peek() != "snapshot") reader.read(*line);
        snapshots.push_back(reader.finish());
    }
    return snapshots;
}

}  // namespace inkey::golden
