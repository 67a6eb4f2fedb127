// Finds keywords and names among the characters of a typed line.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/syntax/escapes.hpp"
#include "interpreter/syntax/keyword.hpp"

namespace inkey::syntax {

/// A line's characters in lower case, with a NUL for each escape, so that no escape is part of a word.
std::string foldedText(const std::vector<TypedCharacter>& characters);

struct KeywordMatch {
    Keyword keyword;
    std::size_t end = 0;
    bool wholeWord = false;  ///< No letter runs into it on either side.
    bool alias = false;      ///< RAND, CONT or RANDOMISE, which are keywords only where a statement starts.
};

/// The keywords spelled at this place in folded text, longest first.
std::vector<KeywordMatch> keywordsAt(std::string_view folded, std::size_t at);

/// PLAY or SPECTRUM. They are keywords only where a statement starts, since a 48K program may have them as names.
std::optional<KeywordMatch> keywordOf128At(std::string_view folded, std::size_t at);

constexpr bool isCommand(Keyword keyword) { return keyword >= Keyword::defFn || is128Keyword(codeOf(keyword)); }

/// Whether a keyword can come straight after a name.
bool followsName(Keyword keyword);

/// What a whole program tells about how to read any one of its lines.
class Vocabulary {
public:
    /// Notes the names that a line assigns to with LET, READ or INPUT.
    void learnLine(std::string_view typed, Escapes style = Escapes::basin);
    void learnName(std::string_view name);

    /// Where the longest known name that starts here ends, or `at` if none does.
    std::size_t nameEnd(std::string_view folded, std::size_t at) const;
    /// Whether some name, such as ink or in2, would be cut up if keywords came first.
    bool hasKeywordNames() const { return hasKeywordNames_; }

    bool operator==(const Vocabulary&) const = default;

    /// Whether the program runs keywords into names, so that INTx is INT x unless intx is assigned.
    bool crunched = false;

private:
    std::set<std::string, std::less<>> names_;
    bool hasKeywordNames_ = false;
};

}  // namespace inkey::syntax
