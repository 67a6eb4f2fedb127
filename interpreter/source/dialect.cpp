#include "interpreter/source/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/source/row.hpp"
#include "interpreter/source/trial.hpp"
#include "interpreter/syntax/microsoft/lexer.hpp"
#include "interpreter/syntax/microsoft/parser.hpp"

namespace inkey::source {
namespace {

using syntax::Command;
using syntax::Expression;
using syntax::microsoft::Token;

struct OtherDialect {
    std::string_view phrases;  ///< Between bars. Each starts a statement, unless it starts with a space.
    std::string_view message;
    bool isLikeMicrosoft = false;
};

constexpr std::array kOtherDialects = {
    OtherDialect{
        " AS UBYTE| AS BYTE| AS UINTEGER| AS INTEGER| AS ULONG| AS FIXED| AS FLOAT| AS STRING|END IF|END SUB|"
        "END FUNCTION|END WHILE|END ASM|DO|LOOP",
        "Boriel's ZX BASIC or a BASIC like it, which inkey does not run: zxbc compiles Boriel's to a tape", true},
    OtherDialect{"DEFPROC|PROC|ENDPROC|REPEAT|LAYER|SPRITE|BANK|RUN AT|LET %|%| = %",
                 "NextBASIC, which only a Spectrum Next runs"},
    OtherDialect{"ON ERR|SOUND| STICK|RESET|DELETE", "Timex BASIC, which only a Timex Sinclair 2068 runs"},
};

bool isSinclairKeyword(std::string_view lower, std::size_t size, bool mustBeCommand) {
    return std::ranges::any_of(syntax::keywordsAt(lower, 0), [&](const syntax::KeywordMatch& match) {
        return match.end >= size && (!mustBeCommand || syntax::isCommand(match.keyword));
    });
}

/// Puts each Sinclair statement beside the Microsoft one at the same place.
class Surveyor {
public:
    explicit Surveyor(const syntax::Program& asMicrosoft) : grammar_(syntax::grammarOf(asMicrosoft)) {}

    void compare(const TypedLine& typed, const syntax::MappedText& tokens, const syntax::MappedText& characters) {
        typed_ = &typed;
        characters_ = characters.text;
        const Trial microsoft(characters, grammar_);
        survey_.parsesAsMicrosoft = survey_.parsesAsMicrosoft && microsoft.parses;
        for (const TriedStatement& ours : Trial(tokens, syntax::Dialect::sinclair).statements) {
            const std::size_t place = ours.error ? ours.error->offset : ours.begin;
            const TriedStatement& theirs = microsoft.statementAt(place);
            // What is in a remark never decides.
            if (theirs.tree.command == Command::rem && theirs.begin < place) return;
            weigh(ours, ours.tree.span.of(tokens.text), theirs);
        }
    }

    /// A missing LET or GO TO is a newcomer's slip, unless it is the habit of a text with nothing of the
    /// Spectrum's.
    DialectSurvey finish() {
        const std::size_t pardonedJumps = lets_ > 0 ? 1 : 0;
        std::optional<Sign> habit;
        if (bareJumps_.size() > pardonedJumps) habit = {bareJumps_[0], "jump without GO TO"};
        if (lostLets_.size() > lets_) habit = {lostLets_[0], "assignment without LET"};
        if (mark_ ? onlyMicrosoft_ > onlySinclair_ : habit && onlySinclair_ + unsupported_ == 0)
            survey_.microsoft = habit ? habit : mark_;
        return std::move(survey_);
    }

private:
    void weigh(const TriedStatement& ours, std::string_view tokens, const TriedStatement& theirs) {
        const bool theyParse = !theirs.error && !takesKeywordForName(theirs.tree);
        lets_ += tokens.starts_with(static_cast<char>(syntax::Keyword::let));
        if (!ours.error || parsesWithSlipMended(ours, tokens, theirs)) {
            if (!theyParse)
                ++(theirs.error && syntax::microsoft::namesUnsupportedWord(*theirs.error) ? unsupported_
                                                                                          : onlySinclair_);
        } else if (theyParse) {
            ++onlyMicrosoft_;
            if (!mark_) mark_ = markIn(theirs);
        } else if (!survey_.other) {
            noteOtherDialect(theirs);
        }
    }

    /// Notes a LET or a GO TO that was left out.
    bool parsesWithSlipMended(const TriedStatement& ours, std::string_view tokens, const TriedStatement& theirs) {
        if (tokens.empty()) return false;
        const bool isJump = syntax::isDigit(tokens[0]);
        const syntax::Keyword lost = isJump ? syntax::Keyword::goTo : syntax::Keyword::let;
        const auto errors = syntax::parseLine(static_cast<char>(lost) + std::string(tokens)).errors;
        const syntax::Statement& tree = theirs.tree;
        const bool isBare = !tree.operands.empty() && tree.operands[0].span.begin == tree.span.begin;
        const bool passesEquals =
            errors.empty() || errors[0].offset > std::min(tokens.find('='), tokens.size()) + 1;
        if (isJump ? isBare : (isBare && tree.command == Command::let) || passesEquals)
            (isJump ? bareJumps_ : lostLets_).push_back(originOf(ours));
        return errors.empty();
    }

    /// To Microsoft BASIC, PRINT AT 1,2 prints a variable and two numbers.
    bool takesKeywordForName(const syntax::Statement& statement) const {
        return syntax::hasPart(statement, [&](const Expression& part) {
            return part.op == syntax::Op::variableOrBlank && !grammar_.declarations.assigned.contains(part.text) &&
                   isSinclairKeyword(part.text, part.text.size(), false);
        });
    }

    /// Something that Sinclair BASIC lacks. A long name, an ELSE or an open string is as likely to be a slip.
    std::optional<Sign> markIn(const TriedStatement& statement) const {
        const syntax::Statement& tree = statement.tree;
        const auto mark = [&](std::string what) { return Sign{originOf(statement), std::move(what)}; };
        const auto isSeeded = [](const Expression& part) {
            return part.op == syntax::Op::seededRnd && !part.operands.empty();
        };
        if (tree.command == Command::data || tree.command == Command::orElse) return std::nullopt;
        if (tree.command == Command::rem) return mark("remark that starts with '");
        if (tree.command == Command::stackedNext && tree.operands.empty()) return mark("NEXT without a variable");
        if (syntax::hasPart(tree, isSeeded)) return mark("RND with an argument");
        for (auto lexer = lexerOf(tree); lexer.token() != Token::end; lexer.advance())
            if (lexer.token() == Token::keyword && !lexer.seesName() &&
                !isSinclairKeyword(lowerCase(lexer.rest().substr(0, kLongestKeyword)), lexer.word().size(),
                                   lexer.offset() == tree.span.begin))
                return mark(lexer.word());
        return std::nullopt;
    }

    void noteOtherDialect(const TriedStatement& statement) {
        std::string words = "|";
        for (auto lexer = lexerOf(statement.tree); lexer.token() != Token::end; lexer.advance())
            words += lexer.token() == Token::string ? "\" " : lowerCase(lexer.word()) + ' ';
        for (const auto& [phrases, message, isLikeMicrosoft] : kOtherDialects)
            for (std::size_t at = 0; at < phrases.size() && !survey_.other;) {
                const std::string_view phrase = phrases.substr(at, phrases.find('|', at) - at);
                at += phrase.size() + 1;
                if (words.find((phrase[0] == ' ' ? "" : "|") + lowerCase(phrase) + ' ') == std::string::npos)
                    continue;
                survey_.other = {originOf(statement), fmt::format("{} is {}", trimmed(phrase), message)};
                survey_.otherIsLikeMicrosoft = isLikeMicrosoft;
            }
    }

    std::size_t originOf(const TriedStatement& statement) const {
        return typed_->statements.originOf(statement.begin);
    }

    syntax::microsoft::Lexer lexerOf(const syntax::Statement& statement) const {
        using syntax::microsoft::Spacing;
        return {characters_.substr(0, statement.span.end), statement.span.begin,
                grammar_.declarations.isCrunched ? Spacing::crunched : Spacing::wholeWords, grammar_.declarations};
    }

    syntax::Grammar grammar_;
    const TypedLine* typed_ = nullptr;
    std::string_view characters_;
    DialectSurvey survey_;
    std::optional<Sign> mark_;
    std::vector<std::size_t> lostLets_;
    std::vector<std::size_t> bareJumps_;
    std::size_t lets_ = 0;
    // How many statements only one dialect takes. Of Sinclair's, POKE and the like are GW-BASIC's too.
    int onlyMicrosoft_ = 0;
    int onlySinclair_ = 0;
    int unsupported_ = 0;
};

}  // namespace

DialectSurvey surveyDialect(const std::vector<TypedLine>& lines, const std::vector<syntax::Tokenised>& sinclair) {
    std::vector<syntax::MappedText> characters;
    syntax::Program asMicrosoft{syntax::Dialect::microsoft};
    for (std::size_t at = 0; at < sinclair.size(); ++at) {
        characters.push_back(syntax::charactersOf(lines[at].statements.text, syntax::Escapes::none).bytes);
        asMicrosoft.lines.push_back({.text = characters.back().text});
    }
    Surveyor surveyor(asMicrosoft);
    for (std::size_t at = 0; at < sinclair.size(); ++at)
        surveyor.compare(lines[at], sinclair[at].bytes, characters[at]);
    return surveyor.finish();
}

}  // namespace inkey::source
