#include "interpreter/tools/editor/symbols.hpp"

#include <algorithm>
#include <optional>

#include "interpreter/source/row.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::editor {
namespace {

using syntax::Command;
using syntax::Expression;
using syntax::MappedText;
using syntax::Op;
using Kind = Symbol::Kind;
using Role = Mention::Role;

std::optional<Kind> kindOf(const Expression& expression) {
    if (expression.op == Op::call) return Kind::function;
    if (isElement(expression.op)) return Kind::array;
    return isVariable(expression.op) ? std::optional(Kind::variable) : std::nullopt;
}

/// The characters of a string literal, each with its place in the text.
MappedText contentsOf(const Expression& literal, const MappedText& bytes) {
    MappedText contents;
    std::size_t at = literal.span.begin + 1;
    for (const char code : literal.text) {
        contents.append(code, bytes.originOf(at));
        at += code == '"' ? 2 : 1;
    }
    contents.end = static_cast<std::uint32_t>(bytes.originOf(at));
    return contents;
}

class MentionFinder {
public:
    explicit MentionFinder(const Document& document) : document_(document) {}

    std::vector<Mention> find() {
        for (const auto& [range, defines] : document_.loaded().source.labelMentions())
            mentions_.push_back({{Kind::label, std::string(document_.textOf(range))},
                                 defines ? Role::declares : Role::reads,
                                 range});
        for (int row = 0; row < document_.text().rowCount(); ++row) readSavedVariable(row);
        for (std::size_t line = 0; line < document_.lines().size(); ++line)
            mentions_.push_back({symbolOfLine(line), Role::declares, document_.rangeOfNumber(line)});
        for (step_ = 0; step_ < outline_.end(); ++step_) readStatement(outline_[step_]);
        std::ranges::stable_sort(mentions_, {}, [](const Mention& mention) { return mention.range.begin; });
        return std::move(mentions_);
    }

private:
    Symbol symbolOfLine(std::size_t line) const {
        return {Kind::line, std::to_string(document_.lines()[line].number), line};
    }

    /// BASin keeps one as Var a: NumArray(3) = ...
    void readSavedVariable(int row) {
        constexpr std::string_view kVar = "Var ";
        const std::string_view content = document_.text().row(row).content;
        if (!content.starts_with(kVar) || !document_.text().row(row).isDirective()) return;
        const std::string_view name = source::trimmed(content.substr(kVar.size(), content.find(':') - kVar.size()));
        const bool isArray = source::lowerCase(content).find("numarray") < content.find('=');
        const std::size_t begin = document_.text().offsetOf(name);
        mentions_.push_back({{isArray ? Kind::array : Kind::variable, syntax::foldedName(name)},
                             Role::sets,
                             {begin, begin + name.size()}});
    }

    void readStatement(const program::Step& step) {
        targets_ = program::targetsOf(step);
        for (const Expression*& target : targets_) target = &program::variableOf(*target);
        forEachExpression(step, [&](const Expression& part) { readPart(part, document_.bytesOf(step.line)); });
        for (const Expression& destination : program::lineOperands(step)) {
            const std::optional<int> number = document_.facts().constants.wholeValueOf(destination);
            const TextRange range = document_.rangeOf(step.line, destination.span);
            if (!number || outline_.landing(*number) == outline_.end()) continue;
            if (outline_.isSinclair() || outline_.hasLine(*number))
                mentions_.push_back({symbolOfLine(outline_.lineFrom(*number)), Role::reads, range});
        }
    }

    void readPart(const Expression& part, const MappedText& bytes) {
        if (const std::optional<Kind> kind = kindOf(part))
            mentions_.push_back({symbolOf(part, *kind), roleOf(part), rangeOfName(part, bytes)});
        if ((part.op != Op::val && part.op != Op::valString) || part.operands[0].op != Op::stringLiteral) return;
        try {
            const MappedText contents = contentsOf(part.operands[0], bytes);
            forEachExpression(syntax::parseExpression(contents.text),
                              [&](const Expression& inner) { readPart(inner, contents); });
        } catch (const syntax::SyntaxError&) {
            return;  // It is an error only when it runs, and it names nothing.
        }
    }

    Symbol symbolOf(const Expression& part, Kind kind) const {
        return isParameter(outline_[step_], part) ? Symbol{Kind::parameter, part.text, step_}
                                                  : Symbol{kind, part.text};
    }

    Role roleOf(const Expression& part) const {
        const program::Step& step = outline_[step_];
        const Command command = step.command;
        const auto isPart = [&](const Expression& other) { return &other == &part; };
        if (command == Command::defFn && hasPart(step.operands[0], isPart)) return Role::declares;
        if (isNext(command) || std::ranges::find(targets_, &part) == targets_.end()) return Role::reads;
        return command == Command::dim || command == Command::dimList ? Role::declares : Role::sets;
    }

    /// An expression's span also takes in its subscripts, and the FN of a call.
    TextRange rangeOfName(const Expression& part, const MappedText& bytes) const {
        const auto pastBlanks = [&](std::size_t at) {
            while (at < bytes.text.size() && syntax::byteOf(bytes.text[at]) <= ' ')
                at += 1 + syntax::operandCount(bytes.text[at]);
            return std::min(at, bytes.text.size());
        };
        std::size_t begin = part.span.begin;
        if (part.op == Op::call && !outline_.isSinclair()) begin += 2;
        if (syntax::byteOf(bytes.text[begin]) == codeOf(syntax::Keyword::fn)) ++begin;
        std::size_t end = begin = pastBlanks(begin);
        for (const char letter : part.text)
            if (const std::size_t at = pastBlanks(end); syntax::toLower(bytes.text[at]) == letter) end = at + 1;
        return document_.loaded().source.rangeOf(bytes, begin, end);
    }

    const Document& document_;
    const program::Outline& outline_ = document_.facts().outline;
    std::vector<Mention> mentions_;
    program::StepIndex step_ = 0;
    std::vector<const Expression*> targets_;
};

const Mention* touched(const std::vector<Mention>& mentions, std::size_t cursor, bool wantsLine) {
    const Mention* found = nullptr;
    for (const Mention& mention : mentions)
        if (mention.range.touches(cursor) && mention.range.begin < mention.range.end &&
            (mention.symbol.kind == Kind::line) == wantsLine)
            found = &mention;
    return found;
}

}  // namespace

std::vector<Mention> findMentions(const Document& document) { return MentionFinder(document).find(); }

const Mention* mentionAt(const std::vector<Mention>& mentions, std::size_t cursor) {
    const Mention* named = touched(mentions, cursor, false);
    return named ? named : touched(mentions, cursor, true);
}

const Mention* jumpAt(const std::vector<Mention>& mentions, std::size_t cursor) {
    const Mention* line = touched(mentions, cursor, true);
    return line && line->role == Role::reads ? line : nullptr;
}

std::optional<CodeLabel> codeLabelAt(const Document& document, std::size_t cursor) {
    const std::string_view text = document.text().bytes();
    const std::size_t mark = text.rfind('#', cursor);
    if (mark == text.npos) return std::nullopt;
    const tape::Symbols& symbols = document.loaded().program.preload.symbols;
    const std::string_view name = symbols.nameAtStart(text.substr(mark + 1));
    const TextRange range{mark, mark + 1 + name.size()};
    const tape::Symbol* symbol = symbols.find(name);
    return symbol && range.touches(cursor) ? std::optional(CodeLabel{range, *symbol}) : std::nullopt;
}

std::vector<TextRange> definitionsAt(const Document& document, std::size_t cursor) {
    const std::vector<Mention> mentions = findMentions(document);
    const Mention* mention = mentionAt(mentions, cursor);
    if (!mention) return {};
    if (const Mention* jump = jumpAt(mentions, cursor); jump && mention->symbol.kind != Kind::label) mention = jump;
    std::vector<TextRange> ranges;
    for (const Role role : {Role::declares, Role::sets}) {
        for (const Mention& other : mentions)
            if (other.role == role && other.symbol == mention->symbol) ranges.push_back(other.range);
        if (!ranges.empty()) break;
    }
    return ranges;
}

std::vector<Mention> referencesAt(const Document& document, std::size_t cursor) {
    std::vector<Mention> mentions = findMentions(document);
    const Mention* mention = mentionAt(mentions, cursor);
    if (!mention) return {};
    std::erase_if(mentions, [symbol = mention->symbol](const Mention& other) { return other.symbol != symbol; });
    return mentions;
}

}  // namespace inkey::editor
