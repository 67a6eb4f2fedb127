#include "interpreter/syntax/listing.hpp"

#include <algorithm>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/tokeniser.hpp"
#include "screen/display/characters.hpp"

namespace inkey::syntax {
namespace {

enum class Role : std::uint8_t {
    code,     ///< A character outside strings and remarks.
    literal,  ///< A character in a string or a remark.
    typed,    ///< A character of a Microsoft line, which has no escapes.
    keyword,
    raw,      ///< Shown as a numbered escape.
    hidden,   ///< Part of a hidden number that the digits do not give, so also shown as an escape.
    implied,  ///< Part of a hidden number that tokenising will put back.
};

std::vector<Role> rolesOf(std::string_view bytes) {
    std::vector<Role> roles;
    bool quoted = false;
    bool remark = false;
    bool startsStatement = true;
    while (roles.size() < bytes.size()) {
        const int code = byteOf(bytes[roles.size()]);
        const bool literal = quoted || remark;
        if (code == control::kNumber && !literal) {
            roles.insert(roles.end(), kHiddenNumberSize, Role::hidden);
        } else if (operandCount(code) > 0) {
            // To the ROM a quote ends a string even as a colour's number.
            const std::size_t quote = quoted ? bytes.substr(roles.size(), 3).find('"') : std::string_view::npos;
            roles.insert(roles.end(), std::min<std::size_t>(1 + operandCount(code), quote), Role::raw);
        } else {
            const bool isToken = isKeyword(code) || (startsStatement && is128Keyword(code));
            roles.push_back(literal ? Role::literal : isToken ? Role::keyword : Role::code);
            if (code > ' ') startsStatement = code == ':' || code == codeOf(Keyword::then);
            remark = remark || (!quoted && code == codeOf(Keyword::rem));
            quoted ^= code == '"' && !remark;
        }
    }
    roles.resize(bytes.size());
    return roles;
}

void markImpliedNumbers(std::string_view bytes, std::vector<Role>& roles) {
    std::string digitsOnly;
    for (std::size_t at = 0; at < bytes.size(); ++at)
        if (roles[at] != Role::hidden) digitsOnly += bytes[at];
    const std::string restored = withHiddenNumbers(digitsOnly);
    std::string_view rest = restored;
    for (std::size_t at = 0; at < bytes.size() && !rest.empty();) {
        const std::string_view piece = bytes.substr(at, roles[at] == Role::hidden ? kHiddenNumberSize : 1);
        if (roles[at] == Role::hidden && rest.starts_with(piece))
            std::fill_n(roles.begin() + at, piece.size(), Role::implied);
        if (rest[0] == piece[0]) rest.remove_prefix(std::min(piece.size(), rest.size()));
        at += piece.size();
    }
}

/// The tokeniser drops the spaces round a keyword, and a file's reader those at the ends of a line.
void protectSpaces(std::string_view bytes, std::vector<Role>& roles) {
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes[at] != ' ' || (roles[at] != Role::code && roles[at] != Role::literal)) continue;
        std::size_t next = at + 1;
        while (next < bytes.size() && roles[next] == Role::implied) ++next;
        if (at == 0 || next == bytes.size() || roles[at - 1] == Role::keyword || roles[next] == Role::keyword)
            roles[at] = Role::raw;
    }
}

/// Nothing may look like an escape of bas2tap, or end the line with an escape's space.
void protectEscapes(std::string_view bytes, std::vector<Role>& roles) {
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const bool endsInSpace = at + 1 == bytes.size() && escape(bytes[at]).ends_with(' ');
        if (roles[at] == Role::literal && (endsInSpace || readEscape(bytes.substr(at), Escapes::bas2tap)))
            roles[at] = Role::raw;
    }
}

void protectWords(std::string_view bytes, std::vector<Role>& roles) {
    std::string folded;
    for (std::size_t at = 0; at < bytes.size(); ++at) folded += roles[at] == Role::code ? toLower(bytes[at]) : '\0';
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (std::ranges::none_of(keywordsAt(folded, at), &KeywordMatch::wholeWord) && !keywordOf128At(folded, at))
            continue;
        roles[at] = Role::raw;
        folded[at] = '\0';
    }
}

/// In a line that makes no sense, PLAY might be read back as a name.
void protect128Keywords(std::string_view bytes, std::vector<Role>& roles) {
    if (parseLine(bytes).errors.empty()) return;
    for (std::size_t at = 0; at < bytes.size(); ++at)
        if (roles[at] == Role::keyword && is128Keyword(byteOf(bytes[at]))) roles[at] = Role::code;
}

class Lister {
public:
    Listing list(std::string_view bytes, const std::vector<Role>& roles) {
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            switch (roles[at]) {
            case Role::keyword: addKeyword(static_cast<Keyword>(bytes[at])); break;
            case Role::raw:
            case Role::hidden: add(byteEscape(bytes[at])); break;
            case Role::implied: listing_.places.push_back({size(), size()}); break;
            case Role::typed: add(bytes[at] == '\\' ? "\\" : escape(bytes[at])); break;
            default: add(escape(bytes[at]));
            }
        }
        return std::move(listing_);
    }

private:
    std::uint32_t size() const { return static_cast<std::uint32_t>(listing_.text.size()); }
    bool endsWithLetter() const { return size() > 0 && isLetter(listing_.text.back()); }

    void addKeyword(Keyword keyword) {
        const std::string_view word = spelling(keyword);
        spaceDue_ = spaceDue_ || (size() > 0 && spaceBefore(keyword)) || (endsWithLetter() && isLetter(word[0]));
        add(word);
        spaceDue_ = spaceAfter(keyword);
        afterKeyword_ = true;
    }

    void add(std::string_view shown) {
        const bool wouldJoin = afterKeyword_ && endsWithLetter() && (isLetter(shown[0]) || shown[0] == '$');
        if (spaceDue_ || wouldJoin) listing_.text += ' ';
        spaceDue_ = afterKeyword_ = false;
        const std::uint32_t begin = size();
        listing_.text += shown;
        listing_.places.push_back({begin, size()});
    }

    Listing listing_;
    bool spaceDue_ = false;
    bool afterKeyword_ = false;
};

}  // namespace

std::size_t Listing::positionOf(std::size_t offset) const {
    return offset < places.size() ? places[offset].begin : text.size();
}

Span Listing::placeOf(Span bytes) const {
    const auto begin = static_cast<std::uint32_t>(positionOf(bytes.begin));
    const std::size_t end = std::min<std::size_t>(bytes.end, places.size());
    return {begin, end > bytes.begin ? places[end - 1].end : begin};
}

Listing listLine(std::string_view bytes, Dialect dialect, const Vocabulary& vocabulary) {
    if (dialect == Dialect::microsoft) return Lister().list(bytes, std::vector(bytes.size(), Role::typed));
    std::vector<Role> roles = rolesOf(bytes);
    markImpliedNumbers(bytes, roles);
    protectSpaces(bytes, roles);
    protectEscapes(bytes, roles);
    Listing plain = Lister().list(bytes, roles);
    if (tokeniseLine(plain.text, Escapes::zmakebas, vocabulary).bytes.text == bytes) return plain;
    protectWords(bytes, roles);
    protect128Keywords(bytes, roles);
    return Lister().list(bytes, roles);
}

Vocabulary vocabularyOf(const Program& program) {
    Vocabulary vocabulary;
    for (const Line& line : program.lines) {
        std::vector<Role> roles = rolesOf(line.text);
        std::ranges::replace(roles, Role::hidden, Role::implied);
        vocabulary.learnLine(Lister().list(line.text, roles).text);
    }
    return vocabulary;
}

std::string printable(std::string_view spectrumBytes) {
    return escape(spectrumBytes, [](char code) {
        const bool hasGlyph = byteOf(code) >= ' ' && byteOf(code) < kFirstUdg && code != '^';
        return hasGlyph ? screen::toUtf8(byteOf(code)) : escape(code);
    });
}

}  // namespace inkey::syntax
