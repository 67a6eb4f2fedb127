// What goes wrong only on a 128K: PLAY's strings, and the two UDGs that 128 BASIC takes for keywords.

#include <algorithm>

#include "interpreter/runtime/play/tune.hpp"
#include "interpreter/syntax/basic128.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

Finding describeError(const Step& step, const runtime::Passage& passage) {
    const runtime::PlayError& error = *passage.error;
    const Expression& operand = step.operands[passage.voice];
    const bool isLiteral = operand.op == Op::stringLiteral;
    const auto inLiteral = static_cast<std::uint32_t>(operand.span.begin + 1 + error.offset);
    return {step.line, isLiteral ? syntax::Span{inLiteral, inLiteral + 1} : operand.span,
            fmt::format("PLAY will stop with \"{} {}\": {}{}", static_cast<char>(error.code), messageOf(error.code),
                        isLiteral ? "" : fmt::format("at character {}, ", error.offset + 1), error.cause)};
}

void listenTo(const Step& step, const Constants& constants, Findings& findings) {
    // One passage can read every string many times, so a long tune is given fewer.
    constexpr std::size_t kMostWork = 20'000'000;
    constexpr std::size_t kMostPassages = 20'000;
    std::vector<std::string> strings;
    std::size_t size = 1;
    bool isAllKnown = true;
    for (const Expression& operand : step.operands) {
        const std::optional<std::string> value = constants.textOf(operand);
        isAllKnown = isAllKnown && value;
        size += strings.emplace_back(value.value_or("")).size();
    }

    runtime::Tune tune(std::move(strings));
    for (std::size_t count = 0; count < std::min(kMostWork / size, kMostPassages); ++count) {
        const runtime::Passage passage = tune.playOn();
        if (passage.error) return findings.push_back(describeError(step, passage));
        if (passage.stalls && isAllKnown)
            return findings.push_back({step.line, step.span, std::string(runtime::Passage::kWhyItStalls)});
        if (passage.isLast || tune.hasPlayedEverything()) return;
    }
}

/// The code of the UDG T or U, if this part of an expression names one.
std::optional<int> lostUdgIn(const Expression& part, const Constants& constants) {
    std::optional<int> code;
    if (part.op == Op::chr) code = constants.wholeValueOf(part.operands[0]);
    if (part.op == Op::usrString && part.operands[0].op == Op::stringLiteral)
        code = syntax::kFirstUdg + syntax::udgNamedBy(part.operands[0].text).value_or(0);
    if (part.op == Op::stringLiteral)
        for (const char byte : part.text)
            if (!code && syntax::is128Keyword(syntax::byteOf(byte))) code = syntax::byteOf(byte);
    return code && syntax::is128Keyword(*code) ? code : std::nullopt;
}

}  // namespace

void findBadTunes(const Facts& facts, Findings& findings) {
    const Constants none;
    for (const Step& step : facts.outline.steps())
        if (step.command == Command::play)
            listenTo(step, facts.outline.isWhole() ? facts.constants : none, findings);
}

void findLostUdgs(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    const bool is128 = facts.model == syntax::Model::automatic ? syntax::uses128Basic(outline.program())
                                                               : facts.model == syntax::Model::spectrum128;
    if (!is128 || !outline.isSinclair() || outline.has(Command::spectrum)) return;
    for (const Step& step : outline.steps())
        syntax::forEachExpression(step, [&](const Expression& part) {
            if (const std::optional<int> code = lostUdgIn(part, facts.constants))
                findings.add(step, part.span, "128 BASIC prints the UDG {:c} as {}: use one from A to S",
                             'A' + *code - syntax::kFirstUdg, spelling(static_cast<syntax::Keyword>(*code)));
        });
}

}  // namespace inkey::check
