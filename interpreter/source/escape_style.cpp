#include "interpreter/source/escape_style.hpp"

#include "interpreter/source/directives.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::source {
namespace {

using syntax::Escapes;

struct Sightings {
    std::size_t count = 0;
    std::size_t first = 0;

    void add(std::size_t offset) {
        if (count++ == 0) first = offset;
    }
};

/// What follows the backslashes, or the opening braces, of a file.
struct Evidence {
    Sightings escapes;
    Sightings plain;
    bool unmistakable = false;  ///< Some escape is too odd to be there by chance, as {INK 2} is and {a} is not.
    bool onlyInWords = true;    ///< Every escape runs on in small letters, as in C:\games.

    bool favoursEscapes() const { return unmistakable || escapes.count > plain.count; }
};

class EscapeSurvey {
public:
    explicit EscapeSurvey(const Layout& layout) {
        for (const TypedLine& line : layout.lines) scan(line.statements);
        for (const Directive& each : layout.directives) {
            const bool fromBasin = !each.text.starts_with('#');
            const bool escapedName =
                startsWith(each.text, directive::kProgram) && each.text.find("\\{") != std::string_view::npos;
            backslashes.unmistakable = backslashes.unmistakable || fromBasin || escapedName;
        }
    }

    Evidence backslashes;
    Evidence braces;

private:
    void scan(const syntax::MappedText& line) {
        const std::string_view text = line.text;
        for (std::size_t at = text.find_first_of("\\{"); at != std::string_view::npos;)
            at = text.find_first_of("\\{", at + weigh(text.substr(at), line.origins[at]));
    }

    std::size_t weigh(std::string_view text, std::size_t offset) {
        const bool brace = text[0] == '{';
        Evidence& evidence = brace ? braces : backslashes;
        const auto escape = syntax::readEscape(text, brace ? Escapes::bas2tap : Escapes::basin);
        (escape ? evidence.escapes : evidence.plain).add(offset);
        if (!escape) return 1;
        const bool isWord = text.starts_with("{code}") || text.starts_with("{cat}");
        const bool odd =
            brace ? (escape->length > 4 && !isWord) || text[1] == '+' || text[1] == '-' : escape->length > 3;
        const char next = escape->length < text.size() ? text[escape->length] : ' ';
        evidence.unmistakable = evidence.unmistakable || odd;
        evidence.onlyInWords = evidence.onlyInWords && syntax::isLetter(text[1]) && next >= 'a' && next <= 'z';
        return escape->length;
    }
};

bool usesBraces(const Evidence& braces, const Evidence& backslashes) {
    if (braces.unmistakable != backslashes.unmistakable) return braces.unmistakable;
    return braces.favoursEscapes() && braces.escapes.count > backslashes.escapes.count;
}

Escapes settleBackslashes(const Evidence& backslashes, Reporter& reporter) {
    if (backslashes.escapes.count == 0) return Escapes::basin;
    if (!backslashes.favoursEscapes()) {
        reporter.warn(backslashes.escapes.first,
                      "read as a plain backslash, like the file's others: --escapes zmakebas makes it an escape");
        return Escapes::none;
    }
    if (backslashes.plain.count > 0)
        reporter.warn(backslashes.plain.first,
                      "this backslash starts no escape, but others do: write \\\\ here, or use --escapes none");
    else if (backslashes.onlyInWords && !backslashes.unmistakable)
        reporter.warn(backslashes.escapes.first, "read as a UDG: --escapes none makes it a plain backslash");
    return Escapes::basin;
}

}  // namespace

Escapes detectEscapes(const Layout& layout, Reporter& reporter) {
    const EscapeSurvey survey(layout);
    const Evidence& braces = survey.braces;
    if (!usesBraces(braces, survey.backslashes)) {
        if (braces.escapes.count > 0)
            reporter.warn(braces.escapes.first, "read as plain braces: --escapes bas2tap makes them an escape");
        return settleBackslashes(survey.backslashes, reporter);
    }
    if (!braces.unmistakable)
        reporter.warn(braces.escapes.first, "read as an escape of bas2tap: --escapes none makes the braces plain");
    if (survey.backslashes.escapes.count > 0)
        reporter.warn(survey.backslashes.escapes.first,
                      "read as a plain backslash, as bas2tap does: --escapes zmakebas makes it an escape");
    return Escapes::bas2tap;
}

}  // namespace inkey::source
