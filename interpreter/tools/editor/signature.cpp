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

class SignatureFinder {
public:
    SignatureFinder(const Document& document, const std::vector<Word>& words)
        : document_(document), words_(words) {}

    std::optional<Signature> find() {
        for (std::size_t index = 0; index < words_.size(); ++index) read(index);
        for (auto level = levels_.rbegin(); level != levels_.rend(); ++level)
            for (const std::optional<Signature>* each : {&level->prefix, &level->item, &level->call})
                if (*each) return *each;
        return std::nullopt;
    }

private:
    const ManualEntry* entryOf(const Word& word) const {
        return word.kind == Word::Kind::keyword ? findInManual(word.spelling, document_.dialect()) : nullptr;
    }

    void read(std::size_t index) {
        const Word& word = words_[index];
        const ManualEntry* entry = entryOf(word);
        Level& level = levels_.back();
        if (word.kind == Word::Kind::symbol || (entry && entry->use == Use::other)) level.prefix.reset();
        if (word.is("(")) return levels_.push_back({calleeBefore(index)});
        if (word.is(")") && levels_.size() > 1) return levels_.pop_back();
        if (index == 0) {
            level.call = ofKeyword(entry);
        } else if (entry && entry->use == Use::function) {
            level.prefix = ofKeyword(entry);
        } else if (entry && (entry->use == Use::colour || word.is("AT") || word.is("TAB"))) {
            level.item = ofKeyword(entry);
        } else if (level.item) {
            const bool isLast = level.item->parameter + 1 == level.item->form.parameters.size();
            passSeparator(*level.item, word);
            if (word.is(";") || word.is("'") || (word.is(",") && isLast)) level.item.reset();
        } else if (level.call) {
            passSeparator(*level.call, word);
        }
    }

    std::optional<Signature> calleeBefore(std::size_t bracket) const {
        if (bracket > 1 && words_[bracket - 2].is("FN")) return ofFunction(document_, words_[bracket - 1].spelling);
        const ManualEntry* entry = bracket > 0 ? entryOf(words_[bracket - 1]) : nullptr;
        return entry && entry->use == Use::function ? ofKeyword(entry) : std::nullopt;
    }

    const Document& document_;
    const std::vector<Word>& words_;
    std::vector<Level> levels_ = {Level{}};
};

}  // namespace

std::optional<Signature> signatureAt(const Document& document, std::size_t cursor) {
    const std::optional<std::vector<Word>> words = wordsBefore(document, cursor);
    return words ? SignatureFinder(document, *words).find() : std::nullopt;
}

}  // namespace inkey::editor
