#include "interpreter/source/text_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "interpreter/source/dialect.hpp"
#include "interpreter/source/escape_style.hpp"
#include "interpreter/source/microsoft_text.hpp"
#include "interpreter/source/numbering.hpp"
#include "interpreter/source/shorthands.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/syntax/tokeniser.hpp"
#include "interpreter/tape/saved_variable.hpp"

namespace inkey::source {
namespace {

using syntax::Dialect;
using syntax::Tokenised;

/// Room for a line of the greatest size, all in escapes.
constexpr std::size_t kMaxTypedSize = 8 * kMaxLineSize;

std::string noSuchLabel(std::string_view name) { return fmt::format("no line has the label @{}:", name); }

class TextReader {
public:
    TextReader(SourceMap& source, const LoadOptions& options) : source_(source), options_(options) {}

    std::vector<Diagnostic> read(tape::LoadedProgram& program) {
        dropOverlongLines();
        source_.dialect = options_.dialect ? *options_.dialect : detectDialect(lines_);
        if (!microsoft()) expandShorthands(layout_);
        if (!microsoft()) style_ = options_.escapes ? *options_.escapes : detectEscapes(layout_, reporter_);
        Directives directives = readDirectives(layout_.directives, style_, reporter_);
        unsorted_ = directives.unsorted;
        source_.rememberLabels(numberLines(lines_, directives.autolines, reporter_));
        dropLinesOutOfRange();
        program = std::move(directives.program);
        if (directives.autostartOffset) program.autostart = numberAfter(*directives.autostartOffset);
        if (const auto label = directives.autostartLabel) {
            program.autostart = source_.lineOfLabel(label->text);
            if (!program.autostart) reporter_.error(label->offset, noSuchLabel(label->text));
        }
        program.program = {source_.dialect,
                           storeLines(microsoft() ? readMicrosoftLines(lines_) : tokeniseAll(program.variables))};
        return reporter_.finish();
    }

private:
    bool microsoft() const { return source_.dialect == Dialect::microsoft; }

    void refuseSize(const TypedLine& line) {
        reporter_.error(line.offset,
                        fmt::format("this line is too long: a line holds at most {} bytes", kMaxLineSize));
    }

    void dropOverlongLines() {
        std::erase_if(lines_, [&](const TypedLine& line) {
            if (line.statements.text.size() > kMaxTypedSize) refuseSize(line);
            return line.statements.text.size() > kMaxTypedSize;
        });
    }

    void dropLinesOutOfRange() {
        const int last = unsorted_ ? kLineNumberLimit - 1 : lastLineNumber(source_.dialect);
        std::erase_if(lines_, [&](const TypedLine& line) {
            if (line.number > last) reporter_.error(line.offset, fmt::format("line numbers go up to {}", last));
            return line.number > last;
        });
    }

    std::optional<int> numberAfter(std::size_t offset) const {
        const auto next = std::ranges::lower_bound(lines_, offset, {}, &TypedLine::offset);
        return next == lines_.end() ? std::nullopt : next->number;
    }

    std::vector<Tokenised> tokeniseAll(std::string_view variables) {
        vocabulary_ = withSavedNames({}, variables);
        for (const TypedLine& line : lines_) vocabulary_.learnLine(line.statements.text, style_);
        std::vector<Tokenised> tokenised;
        for (std::size_t errors = 0; tokenised.size() < lines_.size() && errors < kMaxDiagnostics;) {
            tokenised.push_back(tokeniseOne(lines_[tokenised.size()].statements.text));
            errors += tokenised.back().error.has_value();
            // A file that is past a limit is refused without more work.
            if (tokenised.back().bytes.text.size() > kMaxLineSize) break;
            if (!tokenised.back().crunched || vocabulary_.crunched) continue;
            // One line with no spaces changes what the words of the others are likely to be.
            vocabulary_.crunched = true;
            tokenised.clear();
            errors = 0;
        }
        return tokenised;
    }

    Tokenised tokeniseOne(std::string_view typed) const {
        if (typed.starts_with("\\{") && typed == verbatimText(syntax::unescape(typed, style_)))
            return syntax::charactersOf(typed, style_);
        return syntax::tokeniseLine(typed, style_, vocabulary_);
    }

    std::vector<syntax::Line> storeLines(std::vector<Tokenised> tokenised) {
        const auto isBad = [](const Tokenised& line) { return line.error.has_value(); };
        mayRunWithErrors_ = microsoft() && 2 * std::ranges::count_if(tokenised, isBad) <= std::ssize(tokenised);
        std::vector<syntax::Line> stored;
        for (std::size_t index = 0; index < tokenised.size(); ++index) {
            const TypedLine& typed = lines_[index];
            reportFaults(typed, tokenised[index]);
            syntax::MappedText& bytes = tokenised[index].bytes;
            stored.push_back({typed.number.value_or(0), bytes.text, source_.lineOf(typed.offset)});
            bytes.mapThrough(typed.statements);
            source_.remember(stored.back().fileLine, std::move(bytes));
        }
        return unsorted_ ? std::move(stored) : sortLines(std::move(stored));
    }

    void reportFaults(const TypedLine& typed, const Tokenised& line) {
        if (line.bytes.text.size() > kMaxLineSize) refuseSize(typed);
        if (line.foreign)
            reporter_.warn(typed.statements.originOf(*line.foreign),
                           "a Spectrum has no such character: it becomes ?");
        if (!line.error) return;
        const std::size_t offset = typed.statements.originOf(line.error->offset);
        if (const auto label = undefinedLabelAt(typed.statements.text, line.error->offset))
            return reporter_.error(offset, noSuchLabel(*label));
        if (mayRunWithErrors_) return reporter_.deferError(offset, line.error->message);
        reporter_.error(offset, line.error->message + dialectHint());
    }

    /// Given once, where the other dialect would take the whole file.
    std::string dialectHint() const {
        if (reporter_.failed() || reporter_.full() || microsoft() || options_.dialect) return "";
        const auto parses = [](const TypedLine& line) { return parsesAsMicrosoft(line.statements.text); };
        return std::ranges::all_of(lines_, parses) ? " (if this is Microsoft BASIC, use --dialect microsoft)" : "";
    }

    /// As if the lines were typed in: a later one replaces its namesake, and a bare number deletes it.
    std::vector<syntax::Line> sortLines(std::vector<syntax::Line> inFileOrder) {
        std::map<int, syntax::Line> byNumber;
        int previous = 0;
        for (std::size_t index = 0; index < inFileOrder.size(); ++index) {
            syntax::Line& line = inFileOrder[index];
            const auto earlier = byNumber.find(line.number);
            warnOfPlace(lines_[index].offset, line, earlier == byNumber.end() ? 0 : earlier->second.fileLine,
                        previous);
            previous = line.number;
            if (earlier != byNumber.end()) byNumber.erase(earlier);
            if (!line.text.empty()) byNumber.emplace(previous, std::move(line));
        }
        std::vector<syntax::Line> sorted;
        sorted.reserve(byNumber.size());
        for (auto& [number, line] : byNumber) sorted.push_back(std::move(line));
        return sorted;
    }

    void warnOfPlace(std::size_t offset, const syntax::Line& line, int earlierFileLine, int previousNumber) {
        if (earlierFileLine > 0)
            reporter_.warn(offset, fmt::format("line {} is here twice: this one replaces the one at {}:{}",
                                               line.number, source_.file(), earlierFileLine));
        else if (line.text.empty())
            reporter_.warn(offset, fmt::format("skipped: line {} has nothing in it", line.number));
        else if (line.number < previousNumber)
            reporter_.warn(offset, fmt::format("line {} is out of order: it runs before line {}", line.number,
                                               previousNumber));
    }

    SourceMap& source_;
    const LoadOptions& options_;
    Reporter reporter_{source_};
    Layout layout_ = readLayout(source_.text(), reporter_);
    std::vector<TypedLine>& lines_ = layout_.lines;
    syntax::Escapes style_ = syntax::Escapes::none;
    syntax::Vocabulary vocabulary_;
    bool unsorted_ = false;
    /// Microsoft's machines found a bad line only on coming to it. A file that is mostly bad lines is no program.
    bool mayRunWithErrors_ = false;
};

}  // namespace

Loaded readText(SourceMap source, const LoadOptions& options) {
    Loaded loaded{.source = std::move(source)};
    loaded.diagnostics = TextReader(loaded.source, options).read(loaded.program);
    if (loaded.ok() && loaded.program.program.lines.empty() && loaded.program.variables.empty())
        loaded.diagnostics.push_back({.file = loaded.source.file(), .message = "the file has no program lines"});
    return loaded;
}

syntax::Vocabulary withSavedNames(syntax::Vocabulary vocabulary, std::string_view variables) {
    for (const tape::SavedVariable& variable : tape::decodeVariables(variables))
        vocabulary.learnName(variable.name);
    return vocabulary;
}

std::string verbatimText(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) text += syntax::byteEscape(byte);
    return text;
}

}  // namespace inkey::source
