#include "interpreter/syntax/spelling.hpp"

#include <algorithm>
#include <array>

#include "interpreter/syntax/characters.hpp"

namespace inkey::syntax {
namespace {

struct Spelled {
    std::string_view letters;
    Keyword keyword;
    bool alias = false;
};

using SpellingsByInitial = std::array<std::vector<Spelled>, 256>;

SpellingsByInitial indexSpellings() {
    std::vector<Spelled> all = {{"RANDOMISE", Keyword::randomize, true},
                                {"RAND", Keyword::randomize, true},
                                {"CONT", Keyword::continueRun, true}};
    for (int code = kFirstKeyword; code <= codeOf(Keyword::copy); ++code)
        all.push_back({spelling(static_cast<Keyword>(code)), static_cast<Keyword>(code)});
    std::ranges::stable_sort(all, std::greater(), [](const Spelled& word) { return word.letters.size(); });
    SpellingsByInitial index;
    for (const Spelled& word : all) index[toLower(word.letters[0])].push_back(word);
    return index;
}

char characterAt(std::string_view text, std::size_t at) { return at < text.size() ? text[at] : '\0'; }

std::size_t pastSpaces(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(' ', at), text.size());
}

bool isInName(char code) { return isAlphanumeric(code) || code == ' '; }

/// A space in a spelling, as in GO TO, stands for any number of them. Gives 0 if it does not match.
std::size_t spellingEnd(std::string_view folded, std::size_t at, std::string_view letters) {
    for (const char letter : letters) {
        if (letter == ' ')
            at = pastSpaces(folded, at);
        else if (characterAt(folded, at++) != toLower(letter))
            return 0;
    }
    return at;
}

std::optional<KeywordMatch> matchAt(std::string_view folded, std::size_t at, const Spelled& word) {
    const std::size_t end = spellingEnd(folded, at, word.letters);
    if (end == 0) return std::nullopt;
    const char next = characterAt(folded, end);
    const bool joinedBefore = at > 0 && isLetter(folded[at - 1]) && isLetter(folded[at]);
    const bool joinedAfter = isLetter(folded[end - 1]) && (isLetter(next) || next == '$');
    return KeywordMatch{word.keyword, end, !joinedBefore && !joinedAfter, word.alias};
}

bool canEndName(std::string_view folded, std::size_t end) {
    const std::size_t next = pastSpaces(folded, end);
    if (!isAlphanumeric(characterAt(folded, next))) return characterAt(folded, next) != '$';
    return std::ranges::any_of(keywordsAt(folded, next), followsName, &KeywordMatch::keyword);
}

/// The offsets of what stands outside strings and brackets, up to the end of the statement.
std::vector<std::size_t> itemEnds(std::string_view folded, std::size_t at) {
    std::vector<std::size_t> ends;
    bool quoted = false;
    for (int depth = 0; at < folded.size() && (quoted || folded[at] != ':'); ++at) {
        const char code = folded[at];
        quoted ^= code == '"';
        if (quoted) continue;
        depth += (code == '(') - (code == ')');
        if (depth == 0 && (code == ',' || code == ';' || code == '\'' || code == '=')) ends.push_back(at);
    }
    ends.push_back(at);
    return ends;
}

/// INPUT also prints, so that INK 2, AT0 and NOT PI are not names.
bool isPrintedByInput(std::string_view item, bool last) {
    const auto matches = keywordsAt(item, 0);
    if (matches.empty() || !matches[0].wholeWord) return false;
    if (pastSpaces(item, matches[0].end) == item.size()) return false;
    return !last || item[matches[0].end] == ' ';
}

class AssignmentFinder {
public:
    AssignmentFinder(std::string_view typed, Escapes style, Vocabulary& vocabulary)
        : characters_(readCharacters(typed, style)), vocabulary_(vocabulary) {}

    void readLine() {
        for (std::size_t at = 0; at < text_.size();) at = readStatement(pastSpaces(text_, at));
    }

private:
    std::size_t readStatement(std::size_t at) {
        const auto matches = keywordsAt(text_, at);
        if (matches.empty()) return itemEnds(text_, at).back() + 1;
        const KeywordMatch& match = matches[0];
        if (match.keyword == Keyword::rem) return text_.size();
        if (match.keyword == Keyword::ifThen) return pastThen(match.end);
        const std::vector<std::size_t> ends = itemEnds(text_, match.end);
        if (match.keyword == Keyword::let) vocabulary_.learnName(item(match.end, ends[0]));
        if (match.keyword == Keyword::read || match.keyword == Keyword::input) readList(match, ends);
        return ends.back() + 1;
    }

    void readList(const KeywordMatch& command, const std::vector<std::size_t>& ends) {
        std::size_t begin = command.end;
        for (const std::size_t end : ends) {
            const std::string_view name = item(begin, end);
            // INPUT PI is a well-known way to clear the lower screen.
            const bool constant = name == "pi" && characters_[pastSpaces(text_, begin)].code == 'P';
            if (command.keyword == Keyword::read || !(constant || isPrintedByInput(name, end == ends.back())))
                vocabulary_.learnName(name);
            begin = end + 1;
        }
    }

    std::size_t pastThen(std::size_t at) const {
        for (bool quoted = false; at < text_.size() && (quoted || text_[at] != ':'); ++at) {
            quoted ^= text_[at] == '"';
            if (!quoted && text_.compare(at, 4, "then") == 0) return at + 4;
        }
        return at + 1;
    }

    std::string_view item(std::size_t begin, std::size_t end) const {
        begin = std::min(pastSpaces(text_, begin), end);
        return std::string_view(text_).substr(begin, end - begin);
    }

    std::vector<TypedCharacter> characters_;
    std::string text_ = foldedText(characters_);
    Vocabulary& vocabulary_;
};

bool holdsWholeKeyword(std::string_view name) {
    for (std::size_t at = 0; at < name.size(); ++at)
        if (std::ranges::any_of(keywordsAt(name, at), &KeywordMatch::wholeWord)) return true;
    return false;
}

}  // namespace

std::string foldedText(const std::vector<TypedCharacter>& characters) {
    std::string folded;
    folded.reserve(characters.size());
    for (const TypedCharacter& character : characters)
        folded += character.kind == TypedCharacter::Kind::escaped ? '\0' : toLower(character.code);
    return folded;
}

std::vector<KeywordMatch> keywordsAt(std::string_view folded, std::size_t at) {
    static const SpellingsByInitial kIndex = indexSpellings();
    std::vector<KeywordMatch> matches;
    for (const Spelled& word : kIndex[byteOf(characterAt(folded, at))])
        if (const std::optional<KeywordMatch> match = matchAt(folded, at, word)) matches.push_back(*match);
    return matches;
}

std::optional<KeywordMatch> keywordOf128At(std::string_view folded, std::size_t at) {
    for (const Keyword keyword : {Keyword::play, Keyword::spectrum}) {
        const std::optional<KeywordMatch> match = matchAt(folded, at, {spelling(keyword), keyword});
        if (!match) continue;
        // With an equals sign before any string, the word is a name that is being assigned to.
        if (characterAt(folded, folded.find_first_of("\"$:=", match->end)) != '=') return match;
    }
    return std::nullopt;
}

bool followsName(Keyword keyword) {
    using enum Keyword;
    return keyword == logicalAnd || keyword == logicalOr || keyword == then || keyword == to || keyword == step;
}

void Vocabulary::learnLine(std::string_view typed, Escapes style) {
    AssignmentFinder(typed, style, *this).readLine();
}

// A name keeps its spaces, so that `word` does not claim `w OR d`.
void Vocabulary::learnName(std::string_view name) {
    name = name.substr(0, name.find_last_not_of(' ') + 1);
    if (name.size() < 2 || !isLetter(name[0]) || !std::ranges::all_of(name, isInName)) return;
    if (names_.emplace(name).second) hasKeywordNames_ = hasKeywordNames_ || holdsWholeKeyword(name);
}

std::size_t Vocabulary::nameEnd(std::string_view folded, std::size_t at) const {
    std::size_t longest = at;
    for (std::size_t end = at + 1; isInName(characterAt(folded, end - 1)); ++end) {
        const std::string_view start = folded.substr(at, end - at);
        const auto nearest = names_.lower_bound(start);
        if (nearest == names_.end() || !nearest->starts_with(start)) break;
        if (nearest->size() == start.size() && canEndName(folded, end)) longest = end;
    }
    return longest;
}

}  // namespace inkey::syntax
