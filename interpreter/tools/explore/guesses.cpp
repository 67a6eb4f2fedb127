#include "interpreter/tools/explore/guesses.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "interpreter/syntax/wording.hpp"

namespace inkey::explore {
namespace {

using Texts = std::vector<std::string>;

constexpr std::size_t kMostEntries = 300;
constexpr std::array<std::uint32_t, 8> kLengths{3, 6, 12, 12, 25, 50, 150, 600};
constexpr std::array<std::uint8_t, 5> kDirections{screen::joystick::kLeft, screen::joystick::kRight,
                                                  screen::joystick::kUp, screen::joystick::kDown,
                                                  screen::joystick::kFire};
/// What people type by mistake, or to see what happens.
constexpr std::array kOddNumbers{"0", "-1", "100", "1000", "1.5", "256", "70000", "-100", "0.5"};
constexpr std::array kUsualWords{"y",   "n",  "Y",   "N", "yes", "no",
                                 "YES", "NO", "Ann", "",  " ",   "a name that is far too long to fit a row"};

std::span<const std::string> rivalsOf(const Player& player, const Question::Field& field) {
    const auto& rivals = player.survey().hints.rivals;
    const auto found = rivals.find(field.name);
    return found == rivals.end() ? std::span<const std::string>() : found->second;
}

/// It may well be the secret, or all that the player can afford.
std::string guessFromVariable(const Player& player, bool isNumber, Dice& dice) {
    const runtime::Variables& variables = player.machine().variables;
    if (variables.order().empty()) return "1";
    const runtime::Variable& variable = variables[dice.pick(variables.order())];
    if (variable.isString()) {
        std::string_view text = variable.strings.empty() ? variable.text : dice.pick(variable.strings);
        if (variable.strings.empty() && variable.isArray()) {
            const auto width = static_cast<std::size_t>(variable.sizes.back());
            text = text.substr(dice.below(text.size() / width) * width, width);
        }
        return isNumber ? "1" : std::string(syntax::trimBlanks(text));
    }
    const runtime::Number value = variable.elements.empty() ? variable.value : dice.pick(variable.elements);
    return numberAsText(value.toDouble() + (dice.oneIn(3) ? static_cast<double>(dice.below(3)) - 1 : 0));
}

std::string guessNumber(const Player& player, Dice& dice) {
    const Texts& numbers = player.survey().hints.numbers;
    switch (dice.below(10)) {
    case 0: return dice.pick(kOddNumbers);
    case 1:
    case 2: return numbers.empty() ? "1" : dice.pick(numbers);
    case 3:
    case 4: return guessFromVariable(player, true, dice);
    case 5: return std::to_string(dice.below(dice.oneIn(4) ? 1000 : 100));
    case 6: return std::to_string(dice.below(32));
    default: return std::to_string(dice.below(10));
    }
}

std::string guessWord(const Player& player, Dice& dice) {
    const Hints& hints = player.survey().hints;
    // The earlier words are the likelier.
    const auto word = [&](std::size_t among) {
        return among == 0 ? "a" : hints.words[dice.below(1 + dice.below(among))];
    };
    const std::size_t all = hints.words.size();
    switch (dice.below(12)) {
    case 0: return dice.pick(kUsualWords);
    case 1: return guessNumber(player, dice);
    case 2: return guessFromVariable(player, false, dice);
    case 3: return {dice.pick(hints.keys)};
    case 4: return dice.oneIn(2) ? syntax::upperCase(word(all)) : syntax::lowerCase(word(all));
    case 5:
    case 6: {
        const std::string first = word(all);
        return first + ' ' + (dice.oneIn(4) ? guessNumber(player, dice) : word(all));
    }
    case 7:
    case 8: return word(all);
    default: return hints.comparedWords == 0 ? word(all) : hints.words[dice.below(hints.comparedWords)];
    }
}

std::string guessField(const Player& player, const Question::Field& field, Dice& dice) {
    const auto rivals = rivalsOf(player, field);
    if (!rivals.empty() && dice.oneIn(4)) return dice.pick(rivals);
    return field.isNumber ? guessNumber(player, dice) : guessWord(player, dice);
}

Texts guessFields(const Player& player, Dice& dice) {
    Texts fields;
    for (const Question::Field& field : player.question().fields) fields.push_back(guessField(player, field, dice));
    return fields;
}

Moves linesToStudy(const Player& player, int studies, Dice& dice) {
    constexpr std::size_t kGuesses = 60;
    constexpr std::size_t kWordsInStudy = 150;
    const Hints& hints = player.survey().hints;
    const std::vector<Question::Field>& fields = player.question().fields;
    Moves moves;
    const Texts usual = studies == 0 ? Texts(fields.size(), "1") : guessFields(player, dice);
    for (std::size_t at = 0; at < fields.size(); ++at) {
        const auto add = [&](const auto& texts) {
            for (Texts line = usual; const auto& text : texts) {
                line[at] = text;
                moves.push_back(lineOf(line));
            }
        };
        if (fields[at].isNumber) add(std::array{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"});
        add(rivalsOf(player, fields[at]));
        if (fields[at].isNumber) {
            add(kOddNumbers);
            continue;
        }
        // Nothing in a program is like the first two, so they show what it looks for in one word and in two.
        add(std::array{"qzjxv", "qzjxv wkfyb", "1", "0"});
        add(kUsualWords);
        const std::size_t first =
            hints.words.size() <= kWordsInStudy || studies % 2 == 0 ? 0 : dice.below(hints.words.size());
        add(std::span(hints.words).subspan(first, std::min(kWordsInStudy, hints.words.size() - first)));
    }
    for (std::size_t count = 0; count < kGuesses; ++count) moves.push_back(lineOf(guessFields(player, dice)));
    return moves;
}

/// Wherever `part` is in the line, whatever its case.
void addReplacements(Moves& moves, const std::string& line, std::string_view part, std::string_view other) {
    const std::string lowered = syntax::lowerCase(line);
    const std::string sought = syntax::lowerCase(syntax::trimBlanks(part));
    other = syntax::trimBlanks(other);
    if (sought.empty() || !canBeTyped(other)) return;
    for (std::size_t at = 0; (at = lowered.find(sought, at)) != std::string::npos; ++at)
        moves.push_back(Move::type(std::string(line).replace(at, sought.size(), other)));
}

}  // namespace

void Repertoire::add(const Repertoire& lesson) {
    isAnimated |= lesson.isAnimated;
    ++studies;
    for (const Entry& learnt : lesson.entries) {
        const auto known = std::ranges::find(entries, learnt.move, &Entry::move);
        if (known == entries.end())
            entries.push_back(learnt);
        else
            known->weight += learnt.weight;
    }
    std::ranges::stable_sort(entries, std::greater(), &Entry::weight);
    entries.resize(std::min(entries.size(), kMostEntries));
    for (const auto& vote : lesson.steered) {
        const auto known = std::ranges::find(steered, vote.first, &std::pair<Hash, int>::first);
        if (known == steered.end())
            steered.push_back(vote);
        else
            ++known->second;
    }
    std::ranges::stable_sort(steered, std::greater(), &std::pair<Hash, int>::second);
}

Hash Repertoire::placeIn(std::span<const Feature> features) const {
    constexpr std::size_t kMostDimensions = 3;
    Hash place = 0;
    for (std::size_t at = 0;
         at < std::min(steered.size(), kMostDimensions) && 2 * steered[at].second >= steered[0].second; ++at)
        if (const auto value = std::ranges::find(features, steered[at].first, &Feature::family);
            value != features.end())
            place += value->hash();
    return place;
}

std::vector<std::string> fieldsOf(const Move& typed) {
    Texts fields(1);
    for (const char code : typed.keys) {
        if (code == ',')
            fields.emplace_back();
        else if (code != screen::key::kDelete)
            fields.back() += code;
    }
    return fields;
}

Move lineOf(const Texts& fields) { return Move::type(fmt::format("{}", fmt::join(fields, ","))); }

Move guess(const Player& player, Dice& dice) {
    const Hints& hints = player.survey().hints;
    if (player.question().kind == Question::Kind::line) return lineOf(guessFields(player, dice));
    if (player.question().kind == Question::Kind::poll && dice.oneIn(6))
        return {Move::Kind::wait, {}, dice.pick(kLengths)};
    return Move::press(
        hints.keys[dice.below(hints.comparedKeys != 0 && dice.oneIn(2) ? hints.comparedKeys : hints.keys.size())]);
}

Moves guessesToStudy(const Player& player, int studies, Dice& dice) {
    constexpr std::uint32_t kFrames = 25;
    if (player.question().kind == Question::Kind::line) return linesToStudy(player, studies, dice);
    const bool isPoll = player.question().kind == Question::Kind::poll;
    // A loop may look at the keys in several places, and so miss a press.
    const bool holds = isPoll && player.survey().outline.isSinclair() && studies % 3 == 1;
    Moves moves;
    if (isPoll) moves.push_back({Move::Kind::wait, {}, kFrames});
    if (isPoll && player.survey().readsPorts)
        for (const std::uint8_t bits : kDirections)
            moves.push_back({Move::Kind::joystick, {static_cast<char>(bits)}, kFrames});
    // Only IN sees a shift.
    const bool hasShifts = isPoll && player.survey().readsPorts;
    const std::string shifts{screen::key::kCapsShift, screen::key::kSymbolShift};
    for (const char key : player.survey().hints.keys + (hasShifts ? shifts : ""))
        moves.push_back(holds ? Move{Move::Kind::hold, {key}, kFrames} : Move::press(key));
    return moves;
}

Moves substitutions(const Move& typed, std::span<const Comparison> comparisons) {
    const std::string line = lineOf(fieldsOf(typed)).keys;
    Moves moves;
    const auto addFor = [&](const runtime::Value& mine, const runtime::Value& theirs) {
        if (const auto* text = std::get_if<std::string>(&mine))
            return addReplacements(moves, line, *text, std::get<std::string>(theirs));
        const double value = std::get<runtime::Number>(mine).toDouble();
        const double other = std::get<runtime::Number>(theirs).toDouble();
        addReplacements(moves, line, numberAsText(value), numberAsText(other));
        const auto isCode = [](double code) { return code > ' ' && code <= '~'; };
        if (isCode(value) && isCode(other))
            addReplacements(moves, line, std::string{static_cast<char>(value)},
                            std::string{static_cast<char>(other)});
        if (value == static_cast<double>(line.size()) && other >= 0 && other < screen::kColumns) {
            std::string resized = line;
            resized.resize(static_cast<std::size_t>(other), 'g');
            moves.push_back(Move::type(resized));
        }
    };
    for (const Comparison& comparison : comparisons) {
        if (comparison.left == comparison.right) continue;
        addFor(comparison.left, comparison.right);
        addFor(comparison.right, comparison.left);
    }
    return moves;
}

}  // namespace inkey::explore
