#include "interpreter/source/shorthands.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>

#include "interpreter/source/directives.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::source {
namespace {

struct Expansion {
    std::size_t length;
    std::string text;
};

std::string_view wordAtStart(std::string_view text) {
    const auto inWord = [](char code) { return syntax::isAlphanumeric(code) || code == '_'; };
    return {text.begin(), std::ranges::find_if_not(text, inWord)};
}

std::optional<Expansion> hexadecimalAt(std::string_view text) {
    if (!startsWith(text, "bin")) return std::nullopt;
    const std::size_t at = std::min(text.find_first_not_of(' ', 3), text.size());
    const std::string_view word = wordAtStart(text.substr(at));
    const auto value =
        startsWith(word, "0x") ? syntax::wholeNumber<std::uint16_t>(word.substr(2), 16) : std::nullopt;
    return value ? std::optional(Expansion{at + word.size(), " " + std::to_string(*value)}) : std::nullopt;
}

class Expander {
public:
    Expander(const std::vector<Directive>& directives, const tape::Symbols& symbols) : symbols_(symbols) {
        using directive::kDefine;
        for (const Directive& each : directives) {
            const std::string_view text = each.text;
            const std::size_t equals = text.find('=');
            isTxt2bas_ = isTxt2bas_ || startsWith(text, directive::kProgram) || startsWith(text, "#auto");
            if (startsWith(text, kDefine) && equals != std::string_view::npos)
                defines_[trimmed(text.substr(kDefine.size(), equals - kDefine.size()))] =
                    trimmed(text.substr(equals + 1));
        }
    }

    void expand(syntax::MappedText& line) {
        const std::string_view typed = line.text;
        if (typed.find_first_of(defines_.empty() && symbols_.all().empty() ? ";xX" : ";xX#") ==
            std::string_view::npos)
            return;
        syntax::MappedText expanded{.end = line.end};
        std::size_t copied = 0;
        const auto copyUpTo = [&](std::size_t end) {
            for (; copied < end; ++copied) expanded.append(typed[copied], line.origins[copied]);
        };
        char previous = '\0';
        for (std::size_t at = 0; at < typed.size(); ++at) {
            const bool startsStatement = previous == '\0' || previous == ':';
            if (startsStatement && startsWith(typed.substr(at), "rem")) break;
            if (typed[at] == '"') at = std::min(typed.find('"', at + 1), typed.size() - 1);
            if (const std::optional<Expansion> found = expansionAt(typed.substr(at), previous)) {
                copyUpTo(at);
                expanded.append(found->text, line.origins[at]);
                copied += found->length;
                if (typed[at] == ';') break;
                at = copied - 1;
            }
            if (typed[at] != ' ') previous = typed[at];
        }
        if (copied == 0) return;
        copyUpTo(typed.size());
        line = std::move(expanded);
    }

private:
    std::optional<Expansion> expansionAt(std::string_view text, char previous) {
        // After a colon, it may as well be a slip in a PRINT.
        if (text[0] == ';' && (previous == '\0' || (previous == ':' && isTxt2bas_))) return Expansion{1, "REM "};
        if (text[0] != '#') return hexadecimalAt(text);
        const auto define = defines_.find(wordAtStart(text.substr(1)));
        if (define == defines_.end()) return symbolAt(text.substr(1));
        if ((added_ += define->second.size()) > kMaxProgramText) return std::nullopt;
        return Expansion{1 + define->first.size(), std::string(define->second)};
    }

    std::optional<Expansion> symbolAt(std::string_view text) const {
        const std::string_view name = symbols_.nameAtStart(text);
        const tape::Symbol* symbol = symbols_.find(name);
        return symbol ? std::optional(Expansion{1 + name.size(), std::to_string(symbol->value)}) : std::nullopt;
    }

    const tape::Symbols& symbols_;
    std::map<std::string_view, std::string_view> defines_;
    bool isTxt2bas_ = false;
    std::size_t added_ = 0;  ///< Bounded, so that a small file cannot fill the memory.
};

}  // namespace

void expandShorthands(Layout& layout, const tape::Symbols& symbols) {
    Expander expander(layout.directives, symbols);
    for (TypedLine& line : layout.lines) expander.expand(line.statements);
}

}  // namespace inkey::source
