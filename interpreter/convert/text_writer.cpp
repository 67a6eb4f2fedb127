#include "interpreter/convert/text_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/source/directives.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/source/text_reader.hpp"
#include "interpreter/source/variable_text.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/tokeniser.hpp"
#include "screen/display/characters.hpp"

namespace inkey::convert {
namespace {

bool isInEditorOrder(const std::vector<syntax::Line>& lines) {
    const auto typable = [](const syntax::Line& line) {
        return !line.text.empty() && line.number <= syntax::kLastLineNumber;
    };
    return std::ranges::all_of(lines, typable) &&
           std::ranges::adjacent_find(lines, std::greater_equal(), &syntax::Line::number) == lines.end();
}

/// Empty if BASin's form would not give back these bytes.
std::string exactVariableText(const tape::SavedVariable& variable, std::string_view bytes) {
    try {
        std::string text = source::writeVariable(variable);
        const bool exact =
            bytes.starts_with(tape::encodeVariables({source::readVariable(text, syntax::Escapes::basin)}));
        return exact ? text : "";
    } catch (const std::invalid_argument&) {
        return "";
    }
}

std::string nameText(std::string_view name) {
    std::string text;
    for (const char code : name.empty() ? " " : name) {
        const std::string shown = syntax::escape(code);
        text += shown.size() > 1 || (text.empty() && code == ' ') ? syntax::byteEscape(code) : shown;
    }
    return text;
}

std::string microsoftText(std::string_view bytes) {
    std::string text;
    for (const char code : bytes)
        text += syntax::byteOf(code) < 0x7F ? std::string(1, code) : screen::toUtf8(syntax::byteOf(code));
    return text;
}

/// Nothing if no listing would give back the line's bytes.
std::optional<std::string> exactListing(const syntax::Line& line, const syntax::Vocabulary& vocabulary) {
    std::string listed = syntax::listLine(line.text, syntax::Dialect::sinclair, vocabulary).text;
    const syntax::Tokenised back = syntax::tokeniseLine(listed, syntax::Escapes::basin, vocabulary);
    return !back.error && back.bytes.text == line.text ? std::optional(std::move(listed)) : std::nullopt;
}

/// The names that the text's reader will know. One whose only assignment has to be escaped is not among them.
syntax::Vocabulary readersVocabulary(const tape::LoadedProgram& program) {
    syntax::Vocabulary saved = source::withSavedNames({}, program.variables);
    const syntax::Vocabulary hoped =
        source::withSavedNames(syntax::vocabularyOf(program.program), program.variables);
    if (!hoped.hasKeywordNames()) return saved;
    syntax::Vocabulary learned = saved;
    for (const syntax::Line& line : program.program.lines)
        learned.learnLine(exactListing(line, hoped).value_or(""));
    return learned == hoped ? hoped : saved;
}

class TextWriter {
public:
    explicit TextWriter(source::Loaded& loaded) : loaded_(loaded) {}

    std::string write() {
        const std::vector<syntax::Line>& lines = program_.program.lines;
        writeCommentsAbove(lines.empty() ? 0 : lines[0].fileLine);
        const std::size_t header = text_.size();
        writeHeader();
        writeVariables();
        for (const syntax::Line& line : lines) writeLine(line);
        writeCommentsAbove(rows_.size() + 1);
        for (const tape::Block& block : program_.restOfTape) writeBlock(block);
        if (needsDialect()) text_.insert(header, fmt::format("{} microsoft\n", source::directive::kDialect));
        return std::move(text_);
    }

private:
    bool fromTape() const { return loaded_.source.text().empty(); }

    /// Other BASICs refuse the directive, so a text that had none gains one only if it would be misread.
    bool needsDialect() const {
        const auto declares = [](const source::Row& row) {
            return source::startsWith(row.content, source::directive::kDialect);
        };
        return program_.program.dialect == syntax::Dialect::microsoft &&
               (fromTape() || std::ranges::any_of(rows_, declares) ||
                source::loadBytes(text_, "").program.program.dialect != syntax::Dialect::microsoft);
    }

    void addDirective(std::string_view name, std::string_view argument) {
        text_ += fmt::format("{}{}{}\n", name, argument.empty() ? "" : " ", argument);
    }

    void warn(std::string message) {
        loaded_.diagnostics.push_back({source::Severity::warning, loaded_.source.file(), 0, 0, std::move(message)});
    }

    void writeCommentsAbove(std::size_t fileLine) {
        // A line that comes from a running machine still names its row, in a text that is not at hand.
        for (; nextRow_ + 1 < fileLine && nextRow_ < rows_.size(); ++nextRow_) {
            const source::Row& row = rows_[nextRow_];
            if (source::isComment(row.content) || (row.blank() && !text_.empty() && !fromTape()))
                text_ += fmt::format("{}\n", row.content);
        }
    }

    void writeLine(const syntax::Line& line) {
        writeCommentsAbove(line.fileLine);
        const std::string statements = lineText(line);
        text_ += fmt::format("{} {}\n", line.number, statements);
    }

    void writeHeader() {
        if (fromTape() || !program_.name.empty())
            addDirective(source::directive::kProgram, nameText(program_.name));
        const int start = program_.autostart.value_or(program_.noAutostart);
        if (start != tape::Header::kNoAutostart) addDirective(source::directive::kAutostart, std::to_string(start));
        if (program_.program.dialect == syntax::Dialect::microsoft || isInEditorOrder(program_.program.lines))
            return;
        addDirective(source::directive::kUnsorted, "");
        warn("some lines are out of order, doubled, empty or past 9999, which only inkey reads back from text");
    }

    void writeVariables() {
        std::string_view unwritten = program_.variables;
        std::string_view toDecode = unwritten;
        for (const tape::SavedVariable& variable : tape::decodeVariables(toDecode)) {
            const std::string text = exactVariableText(variable, unwritten);
            const std::string_view bytes = unwritten.substr(0, tape::encodeVariables({variable}).size());
            if (text.empty())
                addDirective(source::directive::kVariables, source::toHex(bytes));
            else
                addDirective("Var", text);

            unwritten.remove_prefix(bytes.size());
        }
        if (!unwritten.empty()) addDirective(source::directive::kVariables, source::toHex(unwritten));
    }

    std::string lineText(const syntax::Line& line) {
        if (program_.program.dialect == syntax::Dialect::microsoft) return microsoftText(line.text);
        if (auto listed = exactListing(line, vocabulary_)) return std::move(*listed);
        const std::vector<syntax::SyntaxError> errors = syntax::parseLine(line.text).errors;
        const std::string cause = errors.empty() ? "cannot be typed" : "does not parse (" + errors[0].message + ")";
        loaded_.diagnostics.push_back(
            loaded_.source.diagnose(line, errors.empty() ? 0 : errors[0].offset,
                                    fmt::format("line {} {}, so it is written byte by byte", line.number, cause),
                                    source::Severity::warning));
        text_ += fmt::format("# {} {}\n", line.number, syntax::listLine(line.text).text);
        return source::verbatimText(line.text);
    }

    void writeBlock(const tape::Block& block) {
        if (block.intact)
            addDirective(source::directive::kBlock, source::toHex(static_cast<char>(block.flag) + block.data));
    }

    source::Loaded& loaded_;
    const tape::LoadedProgram& program_ = loaded_.program;
    syntax::Vocabulary vocabulary_ = readersVocabulary(program_);
    std::vector<source::Row> rows_ = source::splitRows(loaded_.source.text());
    std::size_t nextRow_ = 0;
    std::string text_;
};

bool hasLabel(const source::Row& row) { return source::startsWithLabel(row.afterNumber()); }

bool hasForeignCharacter(const source::Row& row) {
    const auto isForeign = [](const syntax::TypedCharacter& each) {
        return each.kind == syntax::TypedCharacter::Kind::foreign;
    };
    return !source::isComment(row.content) &&
           std::ranges::any_of(syntax::readCharacters(row.content, syntax::Escapes::none), isForeign);
}

bool isDefinition(const source::Row& row) { return source::startsWith(row.content, source::directive::kDefine); }

}  // namespace

std::vector<std::string> lossesOfText(const source::Loaded& loaded) {
    const std::vector<source::Row> rows = source::splitRows(loaded.source.text());
    std::vector<std::string> losses;
    const auto look = [&](bool (*isLost)(const source::Row&), std::string_view loss) {
        const auto row = std::ranges::find_if(rows, isLost);
        if (row == rows.end()) return;
        const source::FilePlace place = loaded.source.placeOf(static_cast<int>(row - rows.begin()) + 1);
        losses.push_back(fmt::format("{} (the first is in row {} of {})", loss, place.line,
                                     place.file == 0 ? "the text" : loaded.source.files()[place.file].path));
    };
    look(hasLabel, "labels become line numbers");
    look(isDefinition, "defined names become their values");
    look(hasForeignCharacter, "characters that a Spectrum lacks become ?");
    return losses;
}

std::string writeText(source::Loaded& loaded) { return TextWriter(loaded).write(); }

}  // namespace inkey::convert
