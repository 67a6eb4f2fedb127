#include "interpreter/tools/editor/words.hpp"

#include <algorithm>
#include <set>

#include "interpreter/source/row.hpp"
#include "interpreter/syntax/lexer.hpp"
#include "interpreter/syntax/microsoft/fields.hpp"
#include "interpreter/syntax/microsoft/lexer.hpp"
#include "interpreter/syntax/tokeniser.hpp"

namespace inkey::editor {
namespace {

namespace microsoft = syntax::microsoft;

// The two readers give ranges of the line's bytes.

Word readSinclairWord(syntax::Lexer& lexer) {
    const int code = lexer.peek();
    Word word{.range = {lexer.offset()}};
    try {
        if (syntax::isLetter(code)) {
            word.kind = Word::Kind::name;
            word.spelling = lexer.readName();
        } else if (code == '"') {
            word.kind = Word::Kind::string;
            lexer.readString();
        } else if (syntax::isDigit(code) || code == '.') {
            word.kind = Word::Kind::number;
            lexer.readNumber();
        } else if (syntax::isKeyword(code) || syntax::is128Keyword(code)) {
            word.spelling = spelling(static_cast<syntax::Keyword>(code));
            word.kind = syntax::isLetter(word.spelling[0]) ? Word::Kind::keyword : Word::Kind::symbol;
            if (word.kind == Word::Kind::keyword)
                word.entry = findInManual(word.spelling, syntax::Dialect::sinclair);
            lexer.advance();
        } else {
            word.spelling = static_cast<char>(code);
            lexer.advance();
        }
    } catch (const syntax::SyntaxError&) {
        word.kind == Word::Kind::string ? lexer.skipRestOfLine() : lexer.advance();
    }
    word.range.end = lexer.spanFrom(word.range.begin).end;
    return word;
}

std::vector<Word> sinclairWords(std::string_view bytes) {
    std::vector<Word> words;
    syntax::Lexer lexer(bytes);
    while (!lexer.sees(syntax::Lexer::kEnd)) {
        words.push_back(readSinclairWord(lexer));
        if (!words.back().is("REM")) continue;
        words.push_back({Word::Kind::remark, "", {words.back().range.end, bytes.size()}});
        break;
    }
    return words;
}

Word readMicrosoftWord(microsoft::Lexer& lexer) {
    using microsoft::Token;
    const Token token = lexer.token();
    Word word{.kind = token == Token::keyword || lexer.sees("PRINT") ? Word::Kind::keyword
                      : token == Token::name                         ? Word::Kind::name
                      : token == Token::string                       ? Word::Kind::string
                      : token == Token::number                       ? Word::Kind::number
                                                                     : Word::Kind::symbol,
              .spelling = lexer.word(),
              .range = {lexer.offset()}};
    if (word.kind == Word::Kind::keyword) word.entry = findInManual(word.spelling, syntax::Dialect::microsoft);
    try {
        token == Token::number ? static_cast<void>(lexer.takeNumber()) : lexer.advance();
    } catch (const syntax::SyntaxError&) {
        lexer.advance();
    }
    word.range.end = lexer.spanFrom(word.range.begin).end;
    return word;
}

/// `isName` settles whether a word such as FORI is one name, or has keywords in it.
template <typename IsName>
std::vector<Word> microsoftWords(std::string_view bytes, IsName isName) {
    const microsoft::Declarations none;
    const auto lexerAt = [&](std::size_t at, microsoft::Spacing spacing) {
        return microsoft::Lexer(bytes, at, spacing, none);
    };
    std::vector<Word> words;
    for (std::size_t at = 0;; at = words.back().range.end) {
        microsoft::Lexer lexer = lexerAt(at, microsoft::Spacing::wholeWords);
        if (lexer.token() == microsoft::Token::end) return words;
        if (lexer.token() == microsoft::Token::name && !isName(lexer.word()))
            lexer = lexerAt(at, microsoft::Spacing::crunched);
        const Word word = words.emplace_back(readMicrosoftWord(lexer));
        if (word.is("REM") || word.is("'"))
            words.push_back({Word::Kind::remark, "", {word.range.end, bytes.size()}});
        if (word.is("DATA"))
            words.push_back({Word::Kind::string,
                             "",
                             {lexer.offset(), lexer.offset() + microsoft::lengthOfStatement(lexer.rest())}});
    }
}

std::vector<Word> microsoftWords(const Document& document, std::size_t line) {
    std::set<std::string_view> names;
    bool parses = true;
    for (const program::Step& step : document.statementsOf(line)) {
        parses &= step.command != syntax::Command::nonsense;
        forEachExpression(step, [&](const syntax::Expression& part) {
            if (part.op != syntax::Op::stringLiteral) names.insert(stemOf(part.text));
        });
    }
    return microsoftWords(document.bytesOf(line).text,
                          [&](std::string_view word) { return !parses || names.contains(stemOf(word)); });
}

std::vector<Word> typedWords(std::string_view typed, syntax::Dialect dialect) {
    if (dialect == syntax::Dialect::microsoft) return microsoftWords(typed, [](std::string_view) { return true; });
    const syntax::MappedText bytes = syntax::tokeniseWords(typed, syntax::Escapes::basin);
    std::vector<Word> words = sinclairWords(bytes.text);
    for (Word& word : words) word.range = {bytes.originOf(word.range.begin), bytes.originOf(word.range.end)};
    return words;
}

}  // namespace

std::vector<Word> wordsOfLine(const Document& document, std::size_t line) {
    const syntax::MappedText& bytes = document.bytesOf(line);
    const bool isSinclair = document.dialect() == syntax::Dialect::sinclair;
    std::vector<Word> words = isSinclair ? sinclairWords(bytes.text) : microsoftWords(document, line);
    for (Word& word : words) word.range = document.loaded().source.rangeOf(bytes, word.range.begin, word.range.end);
    // A hidden number has no text of its own.
    std::erase_if(words, [](const Word& word) { return word.range.begin == word.range.end; });
    return words;
}

// The line may be too unfinished for the loader to keep, so this starts from the text.
std::optional<std::vector<Word>> wordsBefore(const Document& document, std::size_t cursor) {
    const Text& text = document.text();
    int first = text.rowOf(cursor);
    while (first > 0 && text.row(first - 1).endsWithBackslash() && !text.row(first).startsStatement()) --first;
    const source::Row row = text.row(first);
    const std::size_t numberEnd =
        text.offsetOf(row.content) + std::min(row.content.find_first_not_of("0123456789"), row.content.size());
    if (row.isDirective() || (row.number() && cursor <= numberEnd)) return std::nullopt;
    std::size_t begin = numberEnd;
    for (const auto& [label, defines] : document.loaded().source.labelMentions())
        if (defines && text.rowOf(label.begin) == first) begin = label.end + 1;
    begin = std::min(begin, cursor);

    std::string typed(document.textOf({begin, cursor}));
    for (std::size_t at = 0; (at = typed.find("\\\n", at)) != std::string::npos;) typed.replace(at, 2, "  ");
    std::vector<Word> words = typedWords(typed, document.dialect());
    for (Word& word : words) word.range = {begin + word.range.begin, begin + word.range.end};
    words.erase(words.begin(), std::find_if(words.rbegin(), words.rend(), [](const Word& word) {
                                   return word.endsStatement();
                               }).base());
    return words;
}

std::string_view stemOf(std::string_view name) { return name.substr(0, name.find_first_of("$%!#")); }

}  // namespace inkey::editor
