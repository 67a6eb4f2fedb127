#include "interpreter/source/text_reader.hpp"

#include <charconv>

#include "interpreter/syntax/tokeniser.hpp"

namespace inkey::source {

Loaded readText(SourceMap source, const LoadOptions& options) {
    Loaded loaded{.source = std::move(source)};
    const std::string_view text = loaded.source.text();
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find('\n', begin), text.size());
        begin = text.find_first_not_of(" \t", begin);
        if (begin >= end || text[begin] == '#') continue;
        syntax::Line line{.fileLine = loaded.source.lineOf(begin)};
        begin = std::from_chars(text.data() + begin, text.data() + end, line.number).ptr - text.data();
        begin = std::min(text.find_first_not_of(" \t", begin), end);
        auto tokenised = syntax::tokeniseLine(text.substr(begin, end - begin),
                                              options.escapes.value_or(syntax::Escapes::basin), {});
        if (const auto& error = tokenised.error)
            loaded.diagnostics.push_back(
                loaded.source.diagnoseText(begin + error->offset, error->message, Severity::error));
        for (std::uint32_t& origin : tokenised.bytes.origins) origin += begin;
        tokenised.bytes.end = end;
        line.text = tokenised.bytes.text;
        loaded.source.remember(line.fileLine, std::move(tokenised.bytes));
        syntax::enterLine(loaded.program.program, std::move(line));
    }
    return loaded;
}

}  // namespace inkey::source
