#include "interpreter/live/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "interpreter/runtime/executive/ending.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/editor.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "screen/display/characters.hpp"

namespace inkey::live {
namespace {

/// A row of message and the row that is printed on next must fit under a page, or it would scroll.
constexpr std::size_t kPageRows = runtime::kUpperRows - 2;

std::string takePage(Rows& rows) {
    std::string codes;
    for (std::size_t count = 0; count < kPageRows && !rows.empty(); ++count, rows.pop_front())
        codes += rows.front() + '\r';
    return codes;
}

/// A program may have POKEd the screen's variables so that nothing can be printed.
template <typename Drawing>
void drawIfPossible(Drawing drawing) {
    try {
        drawing();
    } catch (const runtime::Report&) {
        return;
    }
}

}  // namespace

Rows wrappedRows(std::string_view text) {
    Rows rows(1);
    for (const char32_t character : screen::decodeUtf8(text)) {
        if (character == U'\n') {
            rows.emplace_back();
            continue;
        }
        rows.back() += static_cast<char>(std::max<int>(screen::keyFor(character).value_or('?'), ' '));
        if (rows.back().size() <= screen::kColumns) continue;
        const std::size_t space = rows.back().rfind(' ');
        const bool atSpace = space != std::string::npos && space >= screen::kColumns / 2;
        std::string rest = rows.back().substr(atSpace ? space + 1 : screen::kColumns);
        rows.back().resize(atSpace ? space : screen::kColumns);
        rows.push_back(std::move(rest));
    }
    while (!rows.empty() && rows.back().empty()) rows.pop_back();
    return rows;
}

// It has as many lines before the marked one as fit on half the screen, or as leave none of the screen empty.
Rows listingAround(const Draft& draft, int number) {
    const auto listed = [&](const syntax::Line& line) {
        return wrappedRows(fmt::format("{:4}{}{}", line.number, line.number == number ? '>' : ' ',
                                       typedAsUtf8(draft.typedText(line))));
    };
    const std::vector<syntax::Line>& lines = draft.program().lines;
    auto first = std::ranges::find_if(lines, [&](const syntax::Line& line) { return line.number >= number; });
    Rows rows;
    std::size_t shown = 0;
    for (auto line = first; line != lines.end(); ++line) {
        std::ranges::move(listed(*line), std::back_inserter(rows));
        if (shown < kPageRows / 2) shown = rows.size();
    }
    while (first != lines.begin()) {
        const Rows earlier = listed(*--first);
        shown += earlier.size();
        if (shown > kPageRows) break;
        rows.insert(rows.begin(), earlier.begin(), earlier.end());
    }
    return rows;
}

Rows showPage(runtime::Machine& machine, Rows rows) {
    drawIfPossible([&] {
        runtime::clearScreen(machine);
        runtime::selectChannel(machine, runtime::Channel::upperScreen);
        runtime::print(machine, takePage(rows));
    });
    return rows;
}

void showEditLine(runtime::Machine& machine, std::string_view message, const runtime::EditLine& line) {
    Rows rows = wrappedRows(message);
    drawIfPossible([&] {
        runtime::showMessage(machine, takePage(rows));
        runtime::drawEditLine(machine, line);
    });
}

}  // namespace inkey::live
