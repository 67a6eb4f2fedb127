#include "interpreter/syntax/tokeniser.hpp"

#include <algorithm>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::syntax {
namespace {

/// These keep the search for a reading linear in the size of a file, whatever it holds.
constexpr int kMaxTriesWithoutProgress = 24;
constexpr std::size_t kMaxTries = 200;

struct TypedText {
    TypedText(std::string_view typed, Escapes style)
        : characters(readCharacters(typed, style)), size(typed.size()) {}

    std::vector<TypedCharacter> characters;
    std::string folded = foldedText(characters);
    std::size_t size;
};

/// A place that can be read in several ways.
struct Choice {
    std::size_t offset;
    std::size_t count;
    std::size_t taken = 0;
};

/// One pass over a line. It follows the choices made so far, and adds the likeliest for each place beyond them.
class Reading {
public:
    Reading(const TypedText& typed, const Vocabulary& vocabulary, bool splitWords, std::vector<Choice>& choices)
        : typed_(typed), vocabulary_(vocabulary), splitWords_(splitWords), choices_(choices) {}

    Tokenised read() {
        bytes().origins.reserve(folded_.size());
        while (at_ < folded_.size()) readNext();
        bytes().end = static_cast<std::uint32_t>(typed_.size);
        return std::move(result_);
    }

private:
    /// A keyword, or with none, characters to keep as they are.
    struct Option {
        std::optional<Keyword> keyword;
        std::size_t end;
    };

    MappedText& bytes() { return result_.bytes; }

    void readNext() {
        if (folded_[at_] == '"') return copyTo(std::min(folded_.find('"', at_ + 1), folded_.size() - 1) + 1);
        if (!isLetter(folded_[at_]) && folded_[at_] != '<' && folded_[at_] != '>') return copyTo(at_ + 1);
        const Option option = choose(options());
        if (option.keyword)
            addKeyword(*option.keyword, option.end);
        else
            copyTo(option.end);
    }

    std::vector<Option> options() const {
        std::vector<Option> found;
        bool wholeWord = false;
        std::size_t spacedEnd = 0;
        for (const KeywordMatch& match : keywordsHere()) {
            if (!fitsHere(match)) continue;
            found.push_back({match.keyword, match.end});
            wholeWord = wholeWord || match.wholeWord;
            if (match.wholeWord && folded_.substr(match.end).starts_with(' '))
                spacedEnd = std::max(spacedEnd, match.end);
        }
        // A keyword with a space after it is never split, or the slip PRINT INK 1 1 would pass for PRINT IN k11.
        std::erase_if(found, [&](const Option& option) { return option.end < spacedEnd; });
        // With no spaces, AT n+1 is far likelier than ATN +1.
        const std::string_view ahead = folded_.substr(at_, 4);
        if (splitWords_ && (ahead == "atn+" || ahead == "atn-")) std::ranges::reverse(found);
        if (const std::size_t end = knownNameEnd(); end > at_)
            found.insert(std::ranges::find_if(found, [&](const Option& other) { return other.end <= end; }),
                         {std::nullopt, end});
        if (!found.empty() && !wholeWord && splitWords_) found.push_back({std::nullopt, at_ + 1});
        return found;
    }

    std::vector<KeywordMatch> keywordsHere() const {
        if (startsStatement_)
            if (const std::optional<KeywordMatch> match = keywordOf128At(folded_, at_)) return {*match};
        return keywordsAt(folded_, at_);
    }

    bool fitsHere(const KeywordMatch& match) const {
        if (match.alias && !startsStatement_) return false;
        if (match.wholeWord) return true;
        if (!splitWords_) return false;
        if (startsStatement_) return isCommand(match.keyword) && !looksLikeForgottenLet(match);
        if (inName_) return followsName(match.keyword);
        const bool colour = match.keyword >= Keyword::ink && match.keyword <= Keyword::over;
        return !isCommand(match.keyword) || colour || match.keyword == Keyword::data;
    }

    // remaining=5 and letter=1 must not pass for REM aining=5 and LET ter=1.
    bool looksLikeForgottenLet(const KeywordMatch& match) const {
        if (vocabulary_.crunched || match.keyword == Keyword::ifThen || match.keyword == Keyword::forLoop)
            return false;
        std::size_t end = match.end;
        while (end < folded_.size() && isAlphanumeric(folded_[end])) ++end;
        const std::size_t next = folded_.find_first_not_of(' ', end);
        if (next == std::string_view::npos || folded_[next] != '=' || end <= match.end + 1) return false;
        return isCapital(match.end - 1) == isCapital(match.end);
    }

    bool isCapital(std::size_t at) const { return typed_.characters[at].code != folded_[at]; }

    std::size_t knownNameEnd() const {
        if (startsStatement_ || inName_ || !(splitWords_ || vocabulary_.hasKeywordNames())) return at_;
        return vocabulary_.nameEnd(folded_, at_);
    }

    Option choose(const std::vector<Option>& found) {
        if (found.size() < 2) return found.empty() ? Option{std::nullopt, at_ + 1} : found[0];
        if (nextChoice_ == choices_.size()) choices_.push_back({typed_.characters[at_].offset, found.size()});
        return found[choices_[nextChoice_++].taken];
    }

    void copyTo(std::size_t end) {
        for (; at_ < end; ++at_) {
            const TypedCharacter& character = typed_.characters[at_];
            if (character.kind == TypedCharacter::Kind::foreign && !result_.foreign)
                result_.foreign = character.offset;
            bytes().append(character.code, character.offset);
            const char code = folded_[at_];
            if (code != ' ') kept_ = bytes().text.size();
            if (code != ' ' && code != '\0') startsStatement_ = code == ':';
            inName_ = isLetter(code) || (inName_ && isDigit(code));
        }
    }

    // The spaces round a keyword are LIST's, and are not stored.
    void addKeyword(Keyword keyword, std::size_t end) {
        bytes().text.resize(kept_);
        bytes().origins.resize(kept_++);
        bytes().append(static_cast<char>(keyword), typed_.characters[at_].offset);
        at_ = std::min(folded_.find_first_not_of(' ', end), folded_.size());
        startsStatement_ = keyword == Keyword::then;
        inName_ = false;
        if (keyword != Keyword::rem) return;
        for (; at_ < folded_.size(); ++at_)
            bytes().append(typed_.characters[at_].code, typed_.characters[at_].offset);
    }

    const TypedText& typed_;
    std::string_view folded_ = typed_.folded;
    const Vocabulary& vocabulary_;
    bool splitWords_;
    std::vector<Choice>& choices_;
    std::size_t nextChoice_ = 0;
    std::size_t at_ = 0;
    std::size_t kept_ = 0;  ///< How many of the bytes come before any trailing spaces.
    bool startsStatement_ = true;
    bool inName_ = false;
    Tokenised result_;
};

using Judge = std::optional<SyntaxError> (*)(std::string_view bytes);

std::optional<SyntaxError> errorInLine(std::string_view bytes) {
    const ParsedLine line = parseLine(bytes);
    return line.errors.empty() ? std::nullopt : std::optional(line.errors.front());
}

std::optional<SyntaxError> errorInExpression(std::string_view bytes) {
    try {
        parseExpression(bytes);
        return std::nullopt;
    } catch (const SyntaxError& error) {
        return error;
    }
}

/// Moves on to the next reading that differs at or before the error. False if there is none.
bool changeLastChoice(std::vector<Choice>& choices, std::size_t errorOffset) {
    while (!choices.empty() &&
           (choices.back().offset > errorOffset || choices.back().taken + 1 == choices.back().count))
        choices.pop_back();
    if (!choices.empty()) ++choices.back().taken;
    return !choices.empty();
}

/// The first reading that parses, or else the one that gets furthest.
Tokenised bestReading(const TypedText& typed, const Vocabulary& vocabulary, bool splitWords, Judge judge) {
    std::vector<Choice> choices;
    Tokenised best;
    int stuck = 0;
    for (std::size_t tries = 0; tries < kMaxTries && ++stuck <= kMaxTriesWithoutProgress; ++tries) {
        Tokenised reading = Reading(typed, vocabulary, splitWords, choices).read();
        reading.error = judge(reading.bytes.text);
        if (!reading.error) return reading;
        const std::size_t offset = reading.error->offset = reading.bytes.originOf(reading.error->offset);
        if (!best.error || offset > best.error->offset) {
            best = std::move(reading);
            stuck = 0;
        }
        if (!changeLastChoice(choices, offset)) break;
    }
    return best;
}

Tokenised settle(const TypedText& typed, const Vocabulary& vocabulary) {
    Tokenised likely = bestReading(typed, vocabulary, vocabulary.crunched, errorInLine);
    if (!likely.error) return likely;
    Tokenised other = bestReading(typed, vocabulary, !vocabulary.crunched, errorInLine);
    other.crunched = !vocabulary.crunched;
    return other.error ? std::move(likely) : std::move(other);
}

MappedText addHiddenNumbers(const MappedText& plain) {
    MappedText stored{.text = withHiddenNumbers(plain.text), .end = plain.end};
    stored.origins.reserve(stored.text.size());
    for (std::size_t at = 0; stored.origins.size() < stored.text.size();) {
        if (at < plain.text.size() && plain.text[at] == stored.text[stored.origins.size()])
            stored.origins.push_back(plain.origins[at++]);
        else
            stored.origins.insert(stored.origins.end(), kHiddenNumberSize, plain.originOf(at));
    }
    return stored;
}

}  // namespace

Tokenised tokeniseLine(std::string_view typed, Escapes style, const Vocabulary& vocabulary) {
    Tokenised line = settle(TypedText(typed, style), vocabulary);
    line.bytes = addHiddenNumbers(line.bytes);
    return line;
}

std::string tokenise(std::string_view typed, Vocabulary vocabulary) {
    vocabulary.learnLine(typed);
    const TypedText text(typed, Escapes::basin);
    const Tokenised statements = bestReading(text, vocabulary, false, errorInLine);
    if (!statements.error) return withHiddenNumbers(statements.bytes.text);
    // The bracket puts the first word where a name can stand.
    const TypedText bracketed("(" + std::string(typed) + ")", Escapes::basin);
    const Tokenised expression = bestReading(bracketed, vocabulary, false, errorInExpression);
    if (!expression.error) return expression.bytes.text.substr(1, expression.bytes.text.size() - 2);
    return withHiddenNumbers(settle(text, vocabulary).bytes.text);
}

Tokenised charactersOf(std::string_view typed, Escapes style) {
    Tokenised line{.bytes = {.end = static_cast<std::uint32_t>(typed.size())}};
    for (const TypedCharacter& character : readCharacters(typed, style)) {
        line.bytes.append(character.code, character.offset);
        if (character.kind == TypedCharacter::Kind::foreign && !line.foreign) line.foreign = character.offset;
    }
    return line;
}

MappedText tokeniseWords(std::string_view typed, Escapes style) {
    std::vector<Choice> choices;
    return Reading(TypedText(typed, style), {}, false, choices).read().bytes;
}

}  // namespace inkey::syntax
