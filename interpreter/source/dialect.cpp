#include "interpreter/source/dialect.hpp"

#include <algorithm>
#include <array>

#include "interpreter/source/microsoft_text.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/microsoft/declarations.hpp"
#include "interpreter/syntax/tokeniser.hpp"

namespace inkey::source {
namespace {

using syntax::Keyword;

constexpr char tokenOf(Keyword keyword) { return static_cast<char>(keyword); }

bool isNameCharacter(char code) { return syntax::isAlphanumeric(code) || syntax::microsoft::isSuffix(code); }

bool startsWithLetters(std::string_view statement, std::string_view letters) {
    return lowerCase(statement.substr(0, letters.size())) == letters;
}

/// Also where the keyword runs into the next word.
bool startsWithKeyword(std::string_view statement, Keyword keyword) {
    return statement[0] == tokenOf(keyword) || startsWithLetters(statement, lowerCase(spelling(keyword)));
}

/// A name, perhaps with subscripts, and an equals sign. In Microsoft BASIC the name can be a Sinclair keyword.
bool isBareAssignment(std::string_view statement) {
    for (const Keyword keyword : {Keyword::ifThen, Keyword::forLoop, Keyword::print, Keyword::defFn})
        if (startsWithKeyword(statement, keyword)) return false;
    if (!syntax::isLetter(statement[0]) && !syntax::isKeyword(syntax::byteOf(statement[0]))) return false;
    std::size_t at = 1;
    while (at < statement.size() && syntax::isLetter(statement[0]) && isNameCharacter(statement[at])) ++at;
    for (int depth = 0; at < statement.size(); ++at) {
        const char code = statement[at];
        if (depth == 0 && code != ' ' && code != '(') return code == '=';
        depth += (code == '(') - (code == ')');
    }
    return false;
}

/// Only in these does Sinclair BASIC have a use for the ' that starts a Microsoft remark.
bool printsItems(std::string_view statement) {
    return startsWithKeyword(statement, Keyword::print) || startsWithKeyword(statement, Keyword::lprint) ||
           startsWithKeyword(statement, Keyword::input);
}

/// Whether it has a word that Sinclair BASIC lacks.
bool hasMicrosoftWord(std::string_view statement) {
    const std::string lower = lowerCase(trimmed(statement));
    const auto has = [&](std::string_view part) { return lower.find(part) != std::string::npos; };
    const auto starts = [&](std::string_view part) { return lower.starts_with(part); };
    constexpr std::array kFunctions = {"left$",   "mid$",  "right$", "using \"", "using\"", "string$(",
                                       "space$(", "hex$(", "instr(", "cint(",    "fix(",    " mod "};
    constexpr std::array kStatements = {"defint",  "defsng",      "defdbl", "defstr",
                                        "key off", "option base", "wend",   "swap "};
    return lower == "end" || lower == std::string{tokenOf(Keyword::next)} ||
           starts(std::string{tokenOf(Keyword::line), tokenOf(Keyword::input)}) ||
           std::ranges::any_of(kFunctions, has) || std::ranges::any_of(kStatements, starts);
}

/// Prose that has strayed into a listing says nothing of its dialect.
bool isCode(std::string_view statement) {
    const int first = syntax::byteOf(statement[0]);
    return (syntax::isKeyword(first) && syntax::isCommand(static_cast<Keyword>(first))) ||
           startsWithCommand(statement) || isBareAssignment(statement);
}

/// A Microsoft word may be a slip in a Sinclair program, whose other lines then read worse in that dialect.
bool readsBetterAsMicrosoft(const std::vector<TypedLine>& lines) {
    std::ptrdiff_t lead = 0;
    for (const TypedLine& line : lines) {
        const std::string& typed = line.statements.text;
        lead += parsesAsMicrosoft(typed) - !syntax::tokeniseLine(typed, syntax::Escapes::basin, {}).error;
    }
    return lead > 0;
}

class DialectSurvey {
public:
    void readLine(std::string_view typed) {
        typed_ = typed;
        words_ = syntax::tokeniseWords(typed, syntax::Escapes::basin);
        blankStrings();
        const std::string separators = {':', tokenOf(Keyword::then)};
        for (std::size_t begin = 0; (begin = words_.text.find_first_not_of(' ', begin)) != std::string::npos;) {
            const std::size_t end = std::min(words_.text.find_first_of(separators, begin), words_.text.size());
            if (end > begin && !readStatement(begin, end)) return;
            begin = end + 1;
        }
    }

    bool sinclairMark() const { return sinclairMark_; }
    bool microsoftMark() const { return microsoftMark_ || withoutLet_ > withLet_; }
    bool microsoftWord() const { return microsoftWord_; }

private:
    void blankStrings() {
        bool inString = false;
        for (char& code : words_.text) {
            inString ^= code == '"';
            if (inString) code = '"';
        }
    }

    /// False at a remark.
    bool readStatement(std::size_t begin, std::size_t end) {
        const std::string_view statement = std::string_view(words_.text).substr(begin, end - begin);
        if (startsWithKeyword(statement, Keyword::rem) || statement[0] == ';') return false;
        if (startsWithKeyword(statement, Keyword::data)) return true;
        const std::size_t remark = statement.find_first_of(std::string{'\'', tokenOf(Keyword::rem)});
        if (remark != 0) readCode(statement.substr(0, remark), begin);
        if (remark == std::string_view::npos) return true;
        microsoftWord_ = microsoftWord_ || (statement[remark] == '\'' && !printsItems(statement));
        return false;
    }

    void readCode(std::string_view statement, std::size_t begin) {
        if (startsWithKeyword(statement, Keyword::let))
            ++withLet_;
        else if (isBareAssignment(statement))
            ++withoutLet_;
        const bool afterThen = begin > 0 && words_.text[begin - 1] == tokenOf(Keyword::then);
        microsoftMark_ =
            microsoftMark_ || (afterThen && syntax::isDigit(statement[0])) || hasCrunchedMark(statement);
        microsoftWord_ = microsoftWord_ || hasMicrosoftWord(statement);
        // The TO of MILES_TO_GO is no keyword.
        if (statement.find('_') == std::string_view::npos)
            readKeywords(begin, begin + statement.size(), isCode(statement));
    }

    static bool hasCrunchedMark(std::string_view statement) {
        const std::string lower = lowerCase(statement);
        const std::size_t then = lower.rfind("then");
        return startsWithKeyword(statement, Keyword::ifThen) && then != std::string::npos &&
               syntax::isDigit(lower[then + 4]);
    }

    void readKeywords(std::size_t begin, std::size_t end, bool mayMarkSinclair) {
        int depth = 0;
        for (std::size_t at = begin; at < end; ++at) {
            const char code = words_.text[at];
            depth += (code == '(') - (code == ')');
            if (!syntax::isKeyword(syntax::byteOf(code))) continue;
            const auto keyword = static_cast<Keyword>(code);
            microsoftMark_ = microsoftMark_ || (keyword == Keyword::rnd && words_.text[at + 1] == '(');
            if (!mayMarkSinclair) continue;
            sinclairMark_ = sinclairMark_ || (keyword == Keyword::to && depth > 0) ||
                            (needsBracketsElsewhere(keyword) && hasBareArgument(at));
        }
    }

    static bool needsBracketsElsewhere(Keyword keyword) {
        constexpr std::array kOthers = {Keyword::at,  Keyword::ink, Keyword::paper, Keyword::border,
                                        Keyword::usr, Keyword::str, Keyword::chr};
        return (keyword >= Keyword::tab && keyword <= Keyword::peek) || std::ranges::count(kOthers, keyword) > 0;
    }

    /// In Microsoft BASIC, INK2 is a name, and so is INK before ELSE.
    bool hasBareArgument(std::size_t at) const {
        const std::string_view rest = std::string_view(words_.text).substr(at + 1);
        if (rest.empty() || startsWithLetters(rest, "else")) return false;
        const int next = syntax::byteOf(rest[0]);
        if (syntax::isDigit(next)) return !syntax::isLetter(typed_[words_.origins[at + 1] - 1]);
        return syntax::isLetter(next) || next == '"' ||
               (syntax::isKeyword(next) && next <= syntax::codeOf(Keyword::bin));
    }

    std::string_view typed_;
    syntax::MappedText words_;
    int withLet_ = 0;
    int withoutLet_ = 0;
    bool microsoftMark_ = false;
    bool microsoftWord_ = false;
    bool sinclairMark_ = false;
};

}  // namespace

syntax::Dialect detectDialect(const std::vector<TypedLine>& lines) {
    DialectSurvey survey;
    for (const TypedLine& line : lines) {
        survey.readLine(line.statements.text);
        if (survey.sinclairMark()) return syntax::Dialect::sinclair;
    }
    const bool isMicrosoft = survey.microsoftMark() || (survey.microsoftWord() && readsBetterAsMicrosoft(lines));
    return isMicrosoft ? syntax::Dialect::microsoft : syntax::Dialect::sinclair;
}

}  // namespace inkey::source
