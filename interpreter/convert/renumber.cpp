#include "interpreter/convert/renumber.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "interpreter/convert/jumps.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/tape/bytes.hpp"
#include "interpreter/tape/saved_variable.hpp"

namespace inkey::convert {
namespace {

using syntax::Expression;

/// VAL "100" is a well-known way to save three bytes.
std::optional<int> numberInVal(const Expression& target) {
    if (target.op != syntax::Op::val || target.operands[0].op != syntax::Op::stringLiteral) return std::nullopt;
    const std::string& digits = target.operands[0].text;
    std::uint16_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional<int>(number) : std::nullopt;
}

class Renumberer {
public:
    Renumberer(source::Loaded& loaded, Renumbering numbering) : loaded_(loaded), numbering_(numbering) {
        for (const syntax::Line& line : program_.lines)
            highestSoFar_.push_back(std::max(line.number, highestSoFar_.empty() ? 0 : highestSoFar_.back()));
    }

    void run() {
        for (std::size_t index = 0; index < program_.lines.size(); ++index) {
            syntax::Line& line = program_.lines[index];
            line.text = mendedText(line);
            line.number = numberAt(index);
        }
        if (auto& autostart = loaded_.program.autostart) autostart = newNumber(*autostart);
        mendSavedLoops(loaded_.program.variables);
    }

private:
    int numberAt(std::size_t index) const { return numbering_.first + static_cast<int>(index) * numbering_.step; }

    /// A jump lands on the first line in memory whose number is high enough, and ends the run if there is none.
    int newNumber(int target) const {
        const std::size_t index = std::ranges::lower_bound(highestSoFar_, target) - highestSoFar_.begin();
        if (index == highestSoFar_.size()) return std::max(target, numberAt(index) - numbering_.step + 1);
        return target == 0 ? 0 : numberAt(index);
    }

    void warn(const syntax::Line& line, std::size_t offset, std::string message) {
        loaded_.diagnostics.push_back(
            loaded_.source.diagnose(line, offset, std::move(message), source::Severity::warning));
    }

    std::string mendedText(const syntax::Line& line) {
        const syntax::ParsedLine parsed = syntax::parseLine(line.text, program_.dialect);
        if (!parsed.errors.empty())
            warn(line, parsed.errors[0].offset, "this does not parse, so any jump in it is not renumbered");
        std::string text;
        std::size_t copied = 0;
        for (const Expression& target : jumpTargets(line.text, program_.dialect)) {
            const std::optional<std::string> mended = mendedTarget(line, target);
            if (!mended) continue;
            text += line.text.substr(copied, target.span.begin - copied) + *mended;
            copied = target.span.end;
        }
        text += line.text.substr(copied);
        return copied > 0 && program_.dialect == syntax::Dialect::sinclair ? syntax::withHiddenNumbers(text) : text;
    }

    std::optional<std::string> mendedTarget(const syntax::Line& line, const Expression& target) {
        if (const std::optional<int> number = numberInVal(target))
            return fmt::format("{}\"{}\"", static_cast<char>(syntax::Keyword::val), newNumber(*number));
        const double value = target.value.toDouble();
        const bool isLiteral = target.op == syntax::Op::numberLiteral || target.op == syntax::Op::lineNumber;
        if (!isLiteral || value < 0 || value > number::Number::kLargestSmall) {
            warn(line, target.span.begin, "this line number is computed, so it is not renumbered: mend it by hand");
            return std::nullopt;
        }
        const int old = static_cast<int>(std::lround(value));
        if (program_.dialect == syntax::Dialect::microsoft && !std::ranges::binary_search(highestSoFar_, old))
            warn(line, target.span.begin, fmt::format("there is no line {}: this now leads to the next", old));
        return std::to_string(newNumber(old));
    }

    void mendSavedLoops(std::string& variables) const {
        std::string_view bytes = variables;
        std::size_t end = 0;
        for (const tape::SavedVariable& variable : tape::decodeVariables(bytes)) {
            end += tape::encodeVariables({variable}).size();
            // A loop's bytes end with its line and its statement.
            if (variable.kind == tape::SavedVariable::Kind::loop)
                variables.replace(end - 3, 2, tape::wordBytes(newNumber(variable.loopLine)));
        }
    }

    source::Loaded& loaded_;
    syntax::Program& program_ = loaded_.program.program;
    Renumbering numbering_;
    std::vector<int> highestSoFar_;  ///< Of the old numbers, at each line.
};

}  // namespace

void renumber(source::Loaded& loaded, Renumbering numbering) {
    const syntax::Program& program = loaded.program.program;
    const int limit = source::lastLineNumber(program.dialect);
    const std::int64_t last = numbering.first + (std::ssize(program.lines) - 1) * numbering.step;
    if (numbering.first >= 1 && numbering.step >= 1 && last <= limit) return Renumberer(loaded, numbering).run();
    loaded.diagnostics.push_back(
        {.file = loaded.source.file(),
         .message = fmt::format("{} lines from {} in steps of {} do not fit from 1 to {}", program.lines.size(),
                                numbering.first, numbering.step, limit)});
}

}  // namespace inkey::convert
