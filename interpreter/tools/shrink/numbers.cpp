// A number takes six bytes more than its digits, and VAL "10", CODE "d" or NOT PI take fewer but are slower.

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/number/text.hpp"
#include "interpreter/program/frequency.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/tools/check/lengths.hpp"
#include "interpreter/tools/shrink/layout.hpp"

namespace inkey::shrink {
namespace {

namespace cost = runtime::cost;
using syntax::Keyword;

struct Spelling {
    std::string text;
    runtime::Ticks time;
};

std::string token(Keyword keyword) { return {static_cast<char>(keyword)}; }

/// The digits that the ROM reads as just this number, in just this form.
std::vector<std::string> digitsFor(number::Number value, std::string_view written) {
    std::string plain = number::toText(value);
    if (plain.starts_with("0.")) plain.erase(0, 1);
    const std::size_t figures = plain.find_last_not_of('0') + 1;
    std::vector<std::string> all = {plain, std::string(written.substr(0, written.find(syntax::control::kNumber))),
                                    fmt::format("{}e{}", plain.substr(0, figures), plain.size() - figures)};
    std::erase_if(all, [&](const std::string& digits) {
        try {
            const std::optional<number::Literal> read = number::readLiteral(digits);
            return !read || read->length != digits.size() || read->value != value;
        } catch (const number::Error&) {
            return true;
        }
    });
    return all;
}

runtime::Ticks timeOfVal(std::string_view digits) {
    const bool isWhole = std::ranges::all_of(digits, syntax::isDigit);
    return cost::kVal + cost::kValNumber +
           digits.size() * (cost::kValCharacter + (isWhole ? cost::kValDigit : cost::kValFractionDigit));
}

/// NOT would take these operators into its operand.
bool bindsBeforeNot(std::string_view rest) {
    const std::string operators =
        "+-*/^=<>" + token(Keyword::lessOrEqual) + token(Keyword::greaterOrEqual) + token(Keyword::notEqual);
    return rest.find_first_of(operators) == 0;
}

/// A line's number stays in digits, so that it can still be mended.
std::vector<Spelling> spellingsOf(const Expression& literal, std::string_view line, bool isLineNumber) {
    const std::string_view written = literal.span.of(line);
    const std::string_view hidden = written.substr(written.size() - syntax::kHiddenNumberSize);
    std::vector<Spelling> all = {{std::string(written), cost::kNumberLiteral}};
    // Five bytes that the ROM would not have made, such as a second form of zero.
    if (!std::ranges::equal(hidden.substr(1), literal.value.toBytes(), {}, syntax::byteOf)) return all;
    for (const std::string& digits : digitsFor(literal.value, written)) {
        all.push_back({digits + std::string(hidden), cost::kNumberLiteral});
        all.push_back({token(Keyword::val) + '"' + digits + '"', timeOfVal(digits)});
    }
    if (isLineNumber || !literal.value.isSmall()) return all;
    const std::int64_t whole = literal.value.bits();
    const std::string pi = token(Keyword::pi);
    if (whole == 0 && !bindsBeforeNot(line.substr(literal.span.end)))
        all.push_back({token(Keyword::logicalNot) + pi, cost::kNot + cost::kPi});
    if (whole == 0) all.push_back({token(Keyword::code) + "\"\"", cost::kCode + cost::kStringLiteral});
    if (whole == 1) all.push_back({token(Keyword::sgn) + pi, cost::kSgn + cost::kPi});
    if (whole == 3) all.push_back({token(Keyword::integer) + pi, cost::kInt + cost::kPi});
    if (whole >= ' ' && whole <= '~' && whole != '"')
        all.push_back(
            {token(Keyword::code) + '"' + static_cast<char>(whole) + '"', cost::kCode + cost::kStringLiteral});
    return all;
}

bool readsKeys(const Step& step) {
    return hasPart(step, [](const Expression& part) {
        return part.op == Op::inkey || part.op == Op::in || part.op == Op::peek;
    });
}

/// The frequencies, raised where a delay would be felt: in a tune, in a table, and while a key may be let go.
std::vector<double> urgenciesOf(const Facts& facts) {
    constexpr double kOfTable = 4;
    const Outline& outline = facts.outline;
    std::vector<double> urgencies = program::frequenciesOf(facts);
    const auto hurry = [&](StepIndex step) { urgencies[step] = std::max(urgencies[step], program::kUnknownTurns); };
    std::optional<StepIndex> sincePause;
    for (StepIndex index = 0; index < outline.end(); ++index) {
        const Step& step = outline[index];
        if (step.command == Command::data) urgencies[index] *= kOfTable;
        if (factsOf(step.command).effect == syntax::Effect::sound) hurry(index);
        for (; sincePause && readsKeys(step) && *sincePause <= index; ++*sincePause) hurry(*sincePause);
        if (step.command == Command::pause) sincePause = index + 1;
        if (!step.conditional && !facts.flow.goesOnward(index)) sincePause.reset();
    }
    return urgencies;
}

}  // namespace

void storeNumbersCheaply(Work& work) {
    const Outline& outline = work.facts.outline;
    const std::vector<double> urgencies = urgenciesOf(work.facts);
    std::vector<bool> namesLine(outline.end());
    for (const Reference& reference : referencesOf(work.facts)) namesLine[reference.from] = true;
    std::vector<syntax::Line>& lines = work.program.program.lines;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        source::TextEdits edits;
        for (StepIndex step = outline.startOfLine(line); step < outline.startOfLine(line + 1); ++step) {
            const auto priceOf = [&](const Spelling& spelling) {
                const auto time = static_cast<double>(spelling.time);
                if (work.options.lineLength)
                    return static_cast<double>(check::charactersIn(spelling.text)) + time / kWorthOfByte;
                return static_cast<double>(spelling.text.size()) + urgencies[step] * time / kWorthOfByte;
            };
            forEachExpression(outline[step], [&](const Expression& part) {
                if (part.op != Op::numberLiteral) return;
                const std::vector<Spelling> all = spellingsOf(part, lines[line].text, namesLine[step]);
                edits.push_back({{part.span.begin, part.span.end}, std::ranges::min(all, {}, priceOf).text});
            });
        }
        lines[line].text = source::applyEdits(lines[line].text, edits);
    }
}

}  // namespace inkey::shrink
