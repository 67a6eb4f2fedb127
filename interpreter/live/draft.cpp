#include "interpreter/live/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "interpreter/driver/typed_text.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/listing.hpp"
#include "screen/display/characters.hpp"

namespace inkey::live {

Draft::Draft(syntax::Program program) : program_(std::move(program)), vocabulary_(syntax::vocabularyOf(program_)) {}

const syntax::Line* Draft::find(int number) const {
    const auto line = std::ranges::find(program_.lines, number, &syntax::Line::number);
    return line == program_.lines.end() ? nullptr : &*line;
}

std::string Draft::read(std::string_view typed) {
    if (typed.empty()) return {};
    syntax::MappedText text;
    for (std::size_t at = 0; at < typed.size(); ++at) text.append(typedAsUtf8(typed.substr(at, 1)), at);
    text.end = typed.size();
    const syntax::Tokenised line = driver::readTyped(program_, vocabulary_, text.text, syntax::Escapes::zmakebas);
    if (line.error) throw syntax::SyntaxError{text.originOf(line.error->offset), line.error->message};
    if (line.bytes.text.size() > source::kMaxLineSize) throw syntax::SyntaxError{0, "G No room for line"};
    return line.bytes.text;
}

std::string Draft::typedText(const syntax::Line& line) const {
    if (program_.dialect == syntax::Dialect::microsoft) return line.text;
    return syntax::listLine(line.text, program_.dialect, vocabulary_).text;
}

void Draft::store(syntax::Line line) {
    const int last = source::lastLineNumber(program_.dialect);
    if (line.number < 1 || line.number > last)
        throw syntax::SyntaxError{0, fmt::format("line numbers go from 1 to {}", last)};
    syntax::enterLine(program_, std::move(line));
}

Draft Draft::inDialect(syntax::Dialect dialect) const {
    Draft other({dialect});
    for (const syntax::Line& line : program_.lines) {
        try {
            other.store({line.number, other.read(typedText(line))});
        } catch (const syntax::SyntaxError& error) {
            throw syntax::SyntaxError{
                0, fmt::format("line {} is not {}: {}", line.number, titleOf(dialect), error.message)};
        }
    }
    return other;
}

std::string typedAsUtf8(std::string_view typed) {
    std::string text;
    for (const char code : typed) text += code == '^' ? "^" : screen::toUtf8(syntax::byteOf(code));
    return text;
}

std::string_view titleOf(syntax::Dialect dialect) {
    return dialect == syntax::Dialect::microsoft ? "Microsoft BASIC" : "Sinclair BASIC";
}

}  // namespace inkey::live
