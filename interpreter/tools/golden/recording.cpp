#include "interpreter/tools/golden/recording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/runtime/keys.hpp"
#include "interpreter/syntax/escapes.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/golden/key_names.hpp"
#include "interpreter/tools/golden/script_runner.hpp"

namespace inkey::golden {
namespace {

using driver::Input;

constexpr std::size_t kKeysInLine = 50;

std::string stepFor(const Input& input) {
    const std::string key = spellKeys(std::span(&input.code, 1));
    switch (input.kind) {
    case Input::Kind::press: return "down " + key;
    case Input::Kind::release: return "up " + key;
    case Input::Kind::type: return "send " + key;
    case Input::Kind::joystick: return "joystick " + spellJoystick(input.code);
    case Input::Kind::breakKey: break;
    }
    return "break";
}

std::string pressLine(const std::vector<screen::Key>& keys, bool inInput) {
    const std::string text(keys.begin(), keys.end() - 1);
    const bool isEdited = std::ranges::any_of(text, [](screen::Key key) { return key < ' '; });
    if (inInput && keys.back() == screen::key::kEnter && !isEdited)
        return fmt::format("type {}\n", syntax::inQuotes(syntax::escape(text)));
    return fmt::format("press {}\n", spellKeys(keys));
}

}  // namespace

void Recording::started(const runtime::Machine& machine) {
    settings_ = machine.settings;
    for (const screen::Key key : scriptedKeys(machine)) scripted(key);
    const program::Outline& outline = machine.code->outline();
    usesTapes_ = outline.has(syntax::Command::load) || outline.has(syntax::Command::merge);
}

void Recording::scripted(screen::Key key) {
    strokes_.push_back({key});
    scripted_ = strokes_.size();
}

void Recording::input(const runtime::Machine& machine, const Input& input, bool wantedKey) {
    using Wait = runtime::Suspension::Wait;
    if (machine.report) return;
    const Wait wait = wantedKey ? machine.suspension->wait : Wait::pause;
    // For the key script, prompts answer themselves.
    if ((wait == Wait::pause || wait == Wait::line) && isNewStroke(input))
        strokes_.push_back({input.code, wait == Wait::line});
    inputs_.push_back(input);
}

bool Recording::isNewStroke(const Input& input) const {
    if (input.kind == Input::Kind::press) return !screen::key::isShift(input.code);
    // A press that no interrupt saw is typed as it is released.
    const auto isRepeated = [&](const Input& last) {
        return last == Input{Input::Kind::release, input.code, input.at};
    };
    const bool wasBrief = inputs_.size() >= 2 && isRepeated(inputs_.back()) &&
                          inputs_.end()[-2].at / runtime::kTicksPerFrame == input.at / runtime::kTicksPerFrame;
    return input.kind == Input::Kind::type && !wasBrief;
}

void Recording::ended(const runtime::Machine& machine) {
    if (strokes_.size() == scripted_)
        strokes_.resize(scripted_ -= std::min(scripted_, scriptedKeys(machine).size()));
    // Running off the last line takes no time, so a replay must go just beyond it.
    end_ = machine.clock.now + (machine.report ? 1 : 0);
    screen_ = placelessSnapshot(machine, "end");
}

std::string Recording::stepsFor(std::span<const Stroke> strokes) {
    std::string text;
    std::vector<screen::Key> keys;
    for (std::size_t at = 0; at < strokes.size(); ++at) {
        const auto [key, inInput] = strokes[at];
        keys.push_back(key);
        const bool endsGroup = at + 1 == strokes.size() || strokes[at + 1].inInput != inInput;
        if (endsGroup || key == screen::key::kEnter || keys.size() == kKeysInLine)
            text += pressLine(std::exchange(keys, {}), inInput);
    }
    return text;
}

std::string Recording::untimedSteps() const {
    const bool endsWithBreak = !inputs_.empty() && inputs_.back().kind == Input::Kind::breakKey;
    return fmt::format("\n{}{}snapshot end\n", stepsFor(strokes_), endsWithBreak ? "wait ready\nbreak\n" : "");
}

std::string Recording::exactSteps() const {
    std::string text = settings_.promptsAnswerThemselves ? "" : "prompts manual\n";
    text += "\n# The times are in T-states, so a change to the program's speed needs a new recording.\n";
    text += stepsFor(std::span(strokes_).first(scripted_));
    for (const Input& input : inputs_) text += fmt::format("at {} {}\n", input.at, stepFor(input));
    return text + fmt::format("at {} snapshot end\n", end_);
}

bool Recording::isReachedBy(Snapshot replayed) const {
    replayed.events.clear();
    return screen_ == replayed;
}

}  // namespace inkey::golden
