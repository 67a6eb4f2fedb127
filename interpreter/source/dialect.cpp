#include "interpreter/source/dialect.hpp"

#include <algorithm>
#include <array>

#include "interpreter/source/row.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/tokeniser.hpp"

namespace inkey::source {
namespace {

using syntax::Keyword;

constexpr char tokenOf(Keyword keyword) { return static_cast<char>(keyword); }

bool isNameCharacter(char code) { return syntax::isLetter(code) || syntax::isDigit(code) || code == '$'; }

bool startsWithLetters(std::string_view statement, std::string_view letters) {
    return lowerCase(statement.substr(0, letters.size())) == letters;
}

/// Also where the keyword runs into the next word.
bool startsWith(std::string_view statement, Keyword keyword) {
    return statement[0] == tokenOf(keyword) || startsWithLetters(statement, lowerCase(spelling(keyword)));
}

/// A name, perhaps with subscripts, and an equals sign. In Microsoft BASIC the name can be a Sinclair keyword.
bool isBareAssignment(std::string_view statement) {
    for (const Keyword keyword : {Keyword::ifThen, Keyword::forLoop, Keyword::print, Keyword::defFn})
        if (startsWith(statement, keyword)) return false;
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
        if (startsWith(statement, Keyword::rem) || statement[0] == '\'') return false;
        if (startsWith(statement, Keyword::data)) return true;
        if (startsWith(statement, Keyword::let))
            ++withLet_;
        else if (isBareAssignment(statement))
            ++withoutLet_;
        const bool afterThen = begin > 0 && words_.text[begin - 1] == tokenOf(Keyword::then);
        microsoftMark_ =
            microsoftMark_ || (afterThen && syntax::isDigit(statement[0])) || hasCrunchedMark(statement);
        // The TO of MILES_TO_GO is no keyword.
        if (statement.find('_') == std::string_view::npos) readKeywords(begin, end);
        return true;
    }

    static bool hasCrunchedMark(std::string_view statement) {
        const std::string lower = lowerCase(statement);
        const std::size_t then = lower.rfind("then");
        return startsWith(statement, Keyword::ifThen) && then != std::string::npos &&
               syntax::isDigit(lower[then + 4]);
    }

    void readKeywords(std::size_t begin, std::size_t end) {
        int depth = 0;
        for (std::size_t at = begin; at < end; ++at) {
            const char code = words_.text[at];
            depth += (code == '(') - (code == ')');
            if (!syntax::isKeyword(syntax::byteOf(code))) continue;
            const auto keyword = static_cast<Keyword>(code);
            microsoftMark_ = microsoftMark_ || (keyword == Keyword::rnd && words_.text[at + 1] == '(');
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
    bool sinclairMark_ = false;
};

}  // namespace

syntax::Dialect detectDialect(const std::vector<TypedLine>& lines) {
    DialectSurvey survey;
    for (const TypedLine& line : lines) {
        survey.readLine(line.statements.text);
        if (survey.sinclairMark()) return syntax::Dialect::sinclair;
    }
    return survey.microsoftMark() ? syntax::Dialect::microsoft : syntax::Dialect::sinclair;
}

}  // namespace inkey::source
