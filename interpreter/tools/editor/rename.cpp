#include "interpreter/tools/editor/rename.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/driver/user_error.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/editor/manual.hpp"
#include "interpreter/tools/editor/symbols.hpp"
#include "interpreter/tools/editor/words.hpp"

namespace inkey::editor {
namespace {

using driver::UserError;
using program::Step;
using syntax::Command;
using syntax::Expression;
using syntax::Op;
using Kind = Symbol::Kind;

const Mention& renamable(const std::vector<Mention>& mentions, std::size_t cursor) {
    const Mention* mention = mentionAt(mentions, cursor);
    if (!mention) throw UserError("there is no variable, function or label here");
    if (mention->symbol.kind == Kind::line) throw UserError("a line has no name to change: renumber it");
    return *mention;
}

bool namesIt(std::string_view expression, const Symbol& symbol) {
    try {
        return hasPart(syntax::parseExpression(expression), [&](const Expression& part) {
            return part.op != Op::stringLiteral && part.text == symbol.name;
        });
    } catch (const syntax::SyntaxError&) {
        return false;
    }
}

class Renamer {
public:
    Renamer(const Document& document, std::size_t cursor)
        : document_(document), old_(renamable(mentions_, cursor).symbol) {}

    TextEdits to(std::string_view newName) const {
        const std::string stem = old_.kind == Kind::label ? checkedLabel(newName) : checkedStem(newName);
        Symbol renamed = old_;
        renamed.name = old_.kind == Kind::label ? stem : syntax::foldedName(stem) + std::string(suffix());
        if (renamed != old_ && std::ranges::count(mentions_, renamed, &Mention::symbol) > 0)
            throw UserError(fmt::format("the program has a {}{} already", stem, suffix()));
        refuseIfInBadStatement();
        refuseIfUsedOutOfSight();

        TextEdits edits;
        for (const Mention& mention : mentions_)
            if (mention.symbol == old_)
                edits.push_back(
                    {{mention.range.begin, mention.range.begin + stemOf(document_.textOf(mention.range)).size()},
                     stem});
        if (!readsTheSame(edits, renamed))
            throw UserError(fmt::format("with the name {}{}, the program would be read differently: try another",
                                        stem, suffix()));
        return edits;
    }

private:
    std::string_view suffix() const { return std::string_view(old_.name).substr(stemOf(old_.name).size()); }
    bool isSinclair() const { return document_.dialect() == syntax::Dialect::sinclair; }

    static bool isMadeOf(std::string_view name, char extra) {
        return std::ranges::all_of(name, [&](char code) { return syntax::isAlphanumeric(code) || code == extra; });
    }

    static std::string checkedLabel(std::string_view name) {
        name = source::trimmed(name);
        if (name.starts_with('@')) name.remove_prefix(1);
        if (name.empty() || !isMadeOf(name, '_')) throw UserError("a label is made of letters, digits and _");
        return '@' + std::string(name);
    }

    std::string checkedStem(std::string_view name) const {
        name = source::trimmed(name);
        const std::string_view stem = source::trimmed(stemOf(name));
        const std::string_view given = name.substr(stemOf(name).size());
        if (!given.empty() && given != suffix() && !(given == "!" && !isSinclair() && suffix().empty()))
            throw UserError(fmt::format("{} would change its type: try {}{}", name, stem, suffix()));
        if (stem.empty() || !syntax::isLetter(stem[0]) || !isMadeOf(stem, isSinclair() ? ' ' : '_'))
            throw UserError("a name starts with a letter, and goes on with letters and digits");
        if (const std::string_view holder = holderOfOneLetter(); stem.size() > 1 && !holder.empty())
            throw UserError(fmt::format("on a Spectrum the name of {} is one letter", holder));
        const std::string whole = syntax::foldedName(stem) + (suffix() == "$" ? "$" : "");
        for (const ManualEntry& entry : manualOf(document_.dialect()))
            if (syntax::foldedName(entry.keyword) == whole)
                throw UserError(fmt::format("{} is a keyword", entry.keyword));
        return std::string(stem);
    }

    /// It is empty if the name can be long.
    std::string_view holderOfOneLetter() const {
        if (!isSinclair()) return "";
        if (old_.kind == Kind::function) return "a function";
        if (old_.kind == Kind::parameter) return "a parameter";
        if (old_.kind == Kind::array) return "an array";
        if (suffix() == "$") return "a string";
        const auto isItsLoop = [&](const Step& step) {
            return (isFor(step.command) || isNext(step.command)) && step.operands[0].text == old_.name;
        };
        return std::ranges::any_of(outline_.steps(), isItsLoop) ? "a loop's variable" : "";
    }

    void refuseIfInBadStatement() const {
        if (old_.kind == Kind::parameter || old_.kind == Kind::label) return;
        for (std::size_t line = 0; line < document_.lines().size(); ++line) {
            std::vector<TextRange> bad;
            for (const Step& step : document_.statementsOf(line))
                if (step.command == Command::nonsense) bad.push_back(document_.rangeOf(line, step.span));
            if (bad.empty()) continue;
            for (const Word& word : wordsOfLine(document_, line))
                if (word.kind == Word::Kind::name && stemOf(word.spelling) == stemOf(old_.name) &&
                    std::ranges::any_of(bad, [&](TextRange range) { return range.touches(word.range.begin); }))
                    throw UserError(fmt::format("line {} has an error and may use {}: mend it first",
                                                document_.nameOf(line), old_.name));
        }
    }

    /// By lines that are not here, or by text that only a run takes for an expression, as in LET f$="x*x": PRINT
    /// VAL f$.
    void refuseIfUsedOutOfSight() const {
        if (old_.kind == Kind::label) return;
        const auto refuse = [&](std::string_view user, const Step& step) {
            throw UserError(fmt::format("{} line {} may use {}", user, document_.nameOf(step.line), old_.name));
        };
        const bool isRead = std::ranges::any_of(mentions_, [&](const Mention& mention) {
            return mention.symbol == old_ && mention.role == Mention::Role::reads;
        });
        std::vector<program::Operand> evaluated;
        for (program::StepIndex index = 0; index < outline_.end(); ++index) {
            const Step& step = outline_[index];
            if (old_.kind == Kind::parameter && index != old_.owner) continue;
            if (step.command == Command::merge) refuse("the lines that are MERGEd in", step);
            // An answer is an expression: after LET yes=1, a player can type yes.
            if (step.command == Command::input && !isRead && !sets(step, old_.name))
                refuse("an answer to the INPUT in", step);
            forEachExpression(step, [&](const Expression& part) {
                const bool isVal = part.op == Op::val || part.op == Op::valString;
                if (isVal && part.operands[0].op != Op::stringLiteral)
                    evaluated.push_back({index, &part.operands.front()});
            });
        }
        for (const program::Operand& text : withOrigins(outline_, evaluated)) {
            const Step& step = outline_[text.step];
            if (step.command == Command::input && text.expression->type == syntax::Type::string &&
                sets(step, text.expression->text))
                refuse("VAL reads an answer, so what is typed at", step);
            if (hasPart(*text.expression, [&](const Expression& part) {
                    return part.op == Op::stringLiteral && namesIt(part.text, old_);
                }))
                throw UserError(fmt::format("a string in line {} names {}, and VAL may read it",
                                            document_.nameOf(step.line), old_.name));
        }
    }

    /// The loader has the last word: a new name can run into a keyword, or be taken for a DEF FN's parameter.
    bool readsTheSame(const TextEdits& edits, const Symbol& renamed) const {
        const Document after(document_, edits);
        const auto isKept = [&](const Mention& before, const Mention& now) {
            return now.role == before.role && now.symbol == (before.symbol == old_ ? renamed : before.symbol);
        };
        const auto isLeftSaved = [&](const tape::SavedVariable& variable) {
            const bool isArray = variable.kind == tape::SavedVariable::Kind::numberArray;
            return renamed != old_ && Symbol{isArray ? Kind::array : Kind::variable, variable.name} == old_;
        };
        const auto commandOf = [](const Step& step) { return step.command; };
        return after.dialect() == document_.dialect() &&
               std::ranges::equal(mentions_, findMentions(after), isKept) &&
               std::ranges::equal(outline_.steps(), after.facts().outline.steps(), {}, commandOf, commandOf) &&
               std::ranges::none_of(after.facts().saved, isLeftSaved);
    }

    const Document& document_;
    const program::Outline& outline_ = document_.facts().outline;
    const std::vector<Mention> mentions_ = findMentions(document_);
    const Symbol old_;
};

}  // namespace

TextRange renamableAt(const Document& document, std::size_t cursor) {
    return renamable(findMentions(document), cursor).range;
}

TextEdits rename(const Document& document, std::size_t cursor, std::string_view newName) {
    return Renamer(document, cursor).to(newName);
}

}  // namespace inkey::editor
