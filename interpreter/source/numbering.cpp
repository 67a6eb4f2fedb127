#include "interpreter/source/numbering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <utility>

#include "interpreter/syntax/characters.hpp"

namespace inkey::source {
namespace {

/// What follows the @ at this offset, as far as a label could go: to a space or a colon.
std::string_view labelAt(std::string_view text, std::size_t at) {
    constexpr std::size_t kLongestLabel = 100;
    const std::string_view rest = text.substr(at + 1, kLongestLabel);
    return rest.substr(0, rest.find_first_of(" \t:"));
}

/// Lines with no number go up in tens if there is room. Among lines that have numbers they go up in ones.
Autoline defaultNumbering(const std::vector<TypedLine>& lines) {
    if (std::ranges::any_of(lines, [](const TypedLine& line) { return line.number.has_value(); })) return {0, 1, 1};
    const int step = std::clamp(syntax::kLastLineNumber / static_cast<int>(lines.size() + 1), 1, Autoline{}.step);
    return {0, step, step};
}

class Numberer {
public:
    Numberer(const std::vector<Autoline>& autolines, Autoline first, Reporter& reporter)
        : autolines_(autolines), reporter_(reporter), next_(first.first), step_(first.step) {}

    /// False if nothing is left of the line but labels.
    bool number(TypedLine& line) {
        for (; applied_ < autolines_.size() && autolines_[applied_].offset < line.offset; ++applied_) {
            next_ = autolines_[applied_].first;
            step_ = autolines_[applied_].step;
        }
        const bool labelled = takeLabels(line.statements);
        next_ = line.number.value_or(next_);
        if (labelled && line.statements.text.empty()) return false;
        const std::size_t file = reporter_.source().placeOf(reporter_.source().lineOf(line.offset)).file;
        if (std::exchange(file_, file) != file) lastLabel_ = {};
        if (!waiting_.empty()) lastLabel_ = {waiting_.back(), 0};
        if (!line.number) names_[next_] = nameOf(line);
        ++lastLabel_.linesAfter;
        line.number = next_;
        settleLabels();
        next_ = std::min(next_, INT_MAX - step_) + step_;
        return true;
    }

    void settleLabels() {
        for (const std::string& name : waiting_) labels_[name] = next_;
        waiting_.clear();
    }

    void replaceLabels(syntax::MappedText& statements) {
        const std::string_view typed = statements.text;
        if (labels_.empty() || typed.find('@') == std::string_view::npos) return;
        syntax::MappedText replaced{.end = statements.end};
        bool escaped = false;
        for (std::size_t at = 0; at < typed.size(); ++at) {
            const std::string_view name = typed[at] == '@' && !escaped ? usedLabelAt(typed, at) : "";
            const auto label = labels_.find(name);
            escaped = typed[at] == '\\' && !escaped;
            replaced.append(label == labels_.end() ? std::string(1, typed[at]) : std::to_string(label->second),
                            statements.origins[at]);
            if (label == labels_.end()) continue;
            noteMention(statements.origins[at], name, false);
            at += name.size();
        }
        statements = std::move(replaced);
    }

    Labels finish() { return {std::move(labels_), std::move(names_), std::move(mentions_)}; }

private:
    /// One that a #define has spelled out is not written there.
    void noteMention(std::size_t offset, std::string_view name, bool defines) {
        if (reporter_.source().text()[offset] == '@')
            mentions_.push_back({{offset, offset + 1 + name.size()}, defines});
    }

    std::string nameOf(const TypedLine& line) const {
        const auto& [label, linesAfter] = lastLabel_;
        const int row = reporter_.source().lineOf(line.offset);
        if (label.empty() && file_ > 0) return reporter_.source().nameOfIncluded(row);
        if (label.empty()) return fmt::format("row {}", reporter_.source().placeOf(row).line);
        return linesAfter == 0 ? "@" + label : fmt::format("@{}+{}", label, linesAfter);
    }

    /// The longest label there is that ends a word, as in @the-end+1.
    std::string_view usedLabelAt(std::string_view text, std::size_t at) const {
        std::string_view name = labelAt(text, at);
        for (std::size_t end = name.size(); end-- > 0 && !labels_.contains(name);)
            if (!syntax::isAlphanumeric(name[end]) && name[end] != '_') name = name.substr(0, end);
        return name;
    }

    bool takeLabels(syntax::MappedText& statements) {
        const std::string_view typed = statements.text;
        std::size_t at = 0;
        while (typed.substr(at).starts_with('@')) {
            const std::string name(labelAt(typed, at));
            if (name.empty() || !typed.substr(at + 1 + name.size()).starts_with(':')) break;
            if (!labels_.emplace(name, 0).second)
                reporter_.error(statements.origins[at],
                                fmt::format("the label @{} is on an earlier line too", name));
            waiting_.push_back(name);
            noteMention(statements.origins[at], name, true);
            at = std::min(typed.find_first_not_of(" \t", at + name.size() + 2), typed.size());
        }
        statements.removePrefix(at);
        return at > 0;
    }

    const std::vector<Autoline>& autolines_;
    Reporter& reporter_;
    std::size_t applied_ = 0;
    std::size_t file_ = 0;
    int next_;
    int step_;
    std::vector<std::string> waiting_;  ///< Labels for the next line that has statements.
    struct {
        std::string name;
        int linesAfter = 0;
    } lastLabel_;
    decltype(Labels::numbers) labels_;
    decltype(Labels::names) names_;
    decltype(Labels::mentions) mentions_;
};

}  // namespace

std::optional<std::string_view> undefinedLabelAt(std::string_view typed, std::size_t at) {
    if (at + 1 >= typed.size() || typed[at] != '@' || !syntax::isLetter(typed[at + 1])) return std::nullopt;
    const std::string_view name = labelAt(typed, at);
    return name.substr(0, name.find_first_of("+*),;"));
}

Labels numberLines(std::vector<TypedLine>& lines, const std::vector<Autoline>& autolines, Reporter& reporter) {
    Numberer numberer(autolines, defaultNumbering(lines), reporter);
    std::vector<TypedLine> numbered;
    for (TypedLine& line : lines)
        if (numberer.number(line)) numbered.push_back(std::move(line));
    numberer.settleLabels();
    lines = std::move(numbered);
    for (TypedLine& line : lines) numberer.replaceLabels(line.statements);
    return numberer.finish();
}

}  // namespace inkey::source
