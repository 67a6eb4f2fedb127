#include "interpreter/tools/editor/signature.hpp"

#include <vector>

#include "interpreter/tools/editor/words.hpp"

namespace inkey::editor {
namespace {

using Use = ManualEntry::Use;

std::optional<Signature> ofKeyword(const ManualEntry* entry) {
    if (!entry) return std::nullopt;
    Signature signature{readForm(entry->form), std::string(entry->meaning)};
    return signature.form.parameters.empty() ? std::nullopt : std::optional(std::move(signature));
}

std::optional<Signature> ofFunction(const Document& document, const std::string& name) {
    const program::Outline& outline = document.facts().outline;
    const std::optional<program::StepIndex> definition = outline.definitionOf(name);
    if (!definition) return std::nullopt;
    std::string form = "FN " + name + "(";
    for (const syntax::Expression& parameter : outline[*definition].operands[0].operands)
        form += (form.ends_with('(') ? "{" : ",{") + parameter.text + "}";
    return Signature{readForm(form + ")"), "Defined at line " + document.nameOf(outline[*definition].line) + "."};
}

/// Moves on if the word is what the form has before its next parameter.
void passSeparator(Signature& signature, const Word& word) {
    const std::vector<TextRange>& parameters = signature.form.parameters;
    if (signature.parameter + 1 >= parameters.size()) return;
    std::string between(
        TextRange{parameters[signature.parameter].end, parameters[signature.parameter + 1].begin}.of(
            signature.form.text));
    std::erase_if(between, [](char code) { return code == ' ' || code == '[' || code == ']'; });
    if (word.is(between)) ++signature.parameter;
}

/// The statement, or a pair of brackets in it.
struct Level {
    std::optional<Signature> call;
    std::optional<Signature> item;    ///< An AT, a TAB or a colour, which lasts until its last parameter ends.
    std::optional<Signature> prefix;  ///< A Sinclair function whose argument has no brackets, until an operator.
};

/// `before` are the words up to an opening bracket.
std::optional<Signature> calleeOf(const Document& document, std::span<const Word> before) {
    if (before.size() > 1 && before.end()[-2].is("FN")) return ofFunction(document, before.back().spelling);
    return !before.empty() && before.back().isUsedAs(Use::function) ? ofKeyword(before.back().entry) : std::nullopt;
}

void readWord(Level& level, const Word& word) {
    if (word.isUsedAs(Use::function)) {
        level.prefix = ofKeyword(word.entry);
    } else if (word.isUsedAs(Use::colour) || word.is("AT") || word.is("TAB")) {
        level.item = ofKeyword(word.entry);
    } else if (level.item) {
        const bool isLast = level.item->parameter + 1 == level.item->form.parameters.size();
        passSeparator(*level.item, word);
        if (word.is(";") || word.is("'") || (word.is(",") && isLast)) level.item.reset();
    } else if (level.call) {
        passSeparator(*level.call, word);
    }
}

}  // namespace

std::optional<Signature> signatureAt(const Document& document, std::size_t cursor) {
    const std::vector<Word> words = wordsBefore(document, cursor).value_or(std::vector<Word>{});
    std::vector<Level> levels(1);
    for (std::size_t index = 0; index < words.size(); ++index) {
        const Word& word = words[index];
        if (word.kind == Word::Kind::symbol || word.isUsedAs(Use::other)) levels.back().prefix.reset();
        if (word.is("("))
            levels.push_back({calleeOf(document, std::span(words).first(index))});
        else if (word.is(")") && levels.size() > 1)
            levels.pop_back();
        else if (index == 0)
            levels.back().call = ofKeyword(word.entry);
        else
            readWord(levels.back(), word);
    }
    for (auto level = levels.rbegin(); level != levels.rend(); ++level)
        for (const std::optional<Signature>* each : {&level->prefix, &level->item, &level->call})
            if (*each) return *each;
    return std::nullopt;
}

}  // namespace inkey::editor
