#include "interpreter/tools/explore/player.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "interpreter/driver/footprint.hpp"
#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::explore {
namespace {

using golden::Status;
using runtime::Index;
using runtime::Machine;
using runtime::Ticks;
using End = Outcome::End;

/// A wait is made of spells. Each is a whole number of a script's slices, so the machine stops where it would
/// there.
constexpr Ticks kSpell = 64 * runtime::kTicksPerSecond;
/// A minute or so of machine code that looks at no key is too much work to go on with.
constexpr std::uint64_t kMostInstructions = 20'000'000;
constexpr std::uint32_t kMostMeasuresInMove = 12;
constexpr std::size_t kMostComparisons = 400;
/// Those that come first may cost a copy of the machine.
constexpr std::size_t kCostlyComparisons = 24;
constexpr std::pair<std::size_t, Index> kNowhere{SIZE_MAX, 0};

bool isTest(const Survey& survey, Index step) {
    return step < survey.outline.end() && factsOf((*survey.code)[step].command).flow == syntax::Flow::test;
}

Hash withCallers(Hash hash, const Machine& machine, std::size_t depth) {
    constexpr std::size_t kCallersThatCount = 2;
    depth = std::min(depth, machine.goSubs.size());
    for (std::size_t at = depth - std::min(depth, kCallersThatCount); at < depth; ++at)
        hash = mix(hash, machine.goSubs[at]);
    return hash;
}

/// A Microsoft variable can be read before it is set, but says nothing until then.
bool hasBeenSetUp(const syntax::Expression& condition, const Machine& machine) {
    const auto isNamed = [](const syntax::Expression& part) { return isVariable(part.op); };
    return !hasPart(condition, isNamed) || hasPart(condition, [&](const syntax::Expression& part) {
        const auto slot = isNamed(part) ? machine.variables.find(runtime::storedName(part)) : std::nullopt;
        return slot && machine.variables[*slot].exists();
    });
}

bool answers(std::string_view line, const std::vector<Question::Field>& fields) {
    for (const Question::Field& field : fields) {
        const std::size_t end = &field == &fields.back() ? line.size() : line.find(',');
        if (end == std::string_view::npos || (field.isNumber && !numberIn(line.substr(0, end)))) return false;
        line.remove_prefix(std::min(end + 1, line.size()));
    }
    return true;
}

}  // namespace

std::size_t Situation::bytes() const { return driver::footprintOf(position.machine) + calls.bytes(); }

Player::Player(const Rules& rules)
    : rules_(rules), setup_(rules.setup), scripted_(script_, setup_, rules.start.position) {
    script_.timeout = kSpell;
    setup_.observer = this;
    setup_.keepsEvents = false;
    setup_.isInterrupted = [this] { return machine_.instructions - instructionsBefore_ > kMostInstructions; };
}

void Player::resume(const Situation& situation) {
    constexpr int kEffortOfCopy = 300;
    effort_ += kEffortOfCopy;
    scripted_.position() = situation.position;
    calls_ = situation.calls;
    survey_ = situation.survey;
    code_.reset();
    followProgram();
    readQuestion();
}

void Player::followProgram() {
    code_ = machine_.code;
    if (code_ != survey_->code) {
        const Hash layout = layoutOf(*code_);
        effort_ += code_->end();
        if (layout != survey_->layout && (!lastLoaded_ || layout != lastLoaded_->layout))
            lastLoaded_ = std::make_shared<const Survey>(machine_);
        if (layout != survey_->layout) survey_ = lastLoaded_;
    }
    if (std::exchange(tallied_, survey_) == survey_) return;
    tallies_.assign(2 * survey_->outline.end(), {});
    gauges_.forget();
}

bool Player::reach(std::size_t mark) {
    Tally& tally = tallies_[mark];
    if (tally.move == move_) return false;
    tally = {.move = move_, .hasGoneBothWays = tally.hasGoneBothWays};
    const Hash place = mix(survey_->layout, mark);
    outcome_.features.push_back(Feature::reached(place));
    outcome_.path += place;
    return true;
}

bool Player::stopBefore(Machine& machine) {
    if (machine.code != code_) [[unlikely]]
        followProgram();
    if (calls_.isBehind(machine)) calls_.catchUp(machine, *survey_, outcome_.unwound);
    const Survey& survey = *survey_;
    const Index step = machine.next;
    if (step >= survey.outline.end()) return false;
    if (step != machine.current + 1 && isTest(survey, machine.current))
        reach(survey.outline.end() + machine.current);
    if (reach(step) && survey.layout == rules_.start.survey->layout && survey.counts(step))
        outcome_.statements.push_back(step);
    outermost_ = std::min(outermost_, {machine.goSubs.size(), step});

    Tally& tally = tallies_[step];
    if (!tally.hasGoneBothWays && manner.isKnown && ++tally.times <= kMostMeasuresInMove) measureTest(step);
    if (std::vector<Comparison>& made = outcome_.comparisons;
        manner.keepsComparisons && made.size() < kMostComparisons && survey.counts(step)) {
        gauges_.addComparisons(survey.outline[step], machine, made.size() < kCostlyComparisons, made);
        effort_ += 4;
    }
    if (seesPassingText_) lookForText();
    return false;
}

void Player::measureTest(Index step) {
    Tally& tally = tallies_[step];
    const Feature passing = Feature::reached(mix(survey_->layout, step + 1));
    const Feature failing = Feature::reached(mix(survey_->layout, survey_->outline.end() + step));
    const bool wantsPass = isTest(*survey_, step) && !manner.isKnown(passing);
    tally.hasGoneBothWays = !isTest(*survey_, step) || (!wantsPass && manner.isKnown(failing));
    if (tally.hasGoneBothWays) return;
    effort_ += 4;
    const int distance = gauges_.distance(survey_->outline[step].operands[0], wantsPass, machine_);
    if (tally.feature == 0) {
        tally.feature = outcome_.features.size();
        outcome_.features.push_back({Feature::Kind::distance, (wantsPass ? passing : failing).hash(), distance});
    }
    std::int64_t& nearest = outcome_.features[tally.feature].value;
    nearest = std::min<std::int64_t>(nearest, distance);
}

/// Reading the screen takes as long as a thousand statements, so it waits for the text's last word to be printed.
void Player::lookForText() {
    const std::string& printed = machine_.outputs.transcript;
    const std::size_t from = std::exchange(transcriptRead_, printed.size());
    if (from == printed.size()) return;
    std::string_view word = rules_.until->codes;
    word = word.substr(0, word.find_last_not_of(' ') + 1);
    word.remove_prefix(word.rfind(' ') + 1);
    const std::size_t start = from > printed.size() ? 0 : from - std::min(from, word.size());
    if (printed.find(word, start) != std::string::npos) hasShownText_ |= golden::shows(machine_, *rules_.until);
}

template <typename Work>
const Outcome& Player::follow(Work work) {
    constexpr int kEffortOfMove = 150;
    constexpr int kInstructionsInStatement = 2;
    const std::uint64_t statementsBefore = machine_.statements;
    const Ticks began = machine_.clock.now;
    instructionsBefore_ = machine_.instructions;
    ++move_;
    hasShownText_ = false;
    // The longer lists keep their room.
    outcome_ = {.statements = std::move(outcome_.statements), .features = std::move(outcome_.features)};
    outcome_.statements.clear();
    outcome_.features.clear();
    try {
        if (work())
            settle();
        else
            outcome_.end = End::spoilt;
    } catch (const golden::Interrupted&) {
        outcome_.end = End::spoilt;
    }
    outcome_.took = machine_.clock.now - began;
    effort_ += kEffortOfMove + machine_.statements - statementsBefore +
               (machine_.instructions - instructionsBefore_) / kInstructionsInStatement +
               outcome_.took / runtime::kTicksPerFrame / 8;
    if (machine_.code != code_) followProgram();
    readQuestion();
    judge();
    return outcome_;
}

const Outcome& Player::begin(std::uint16_t seed) {
    resume(rules_.start);
    machine_.settings.seed = seed;
    machine_.memory.setWord(runtime::sys::kSeed, seed);
    seesPassingText_ = rules_.until && manner.looksForFaults;
    return follow([] { return true; });
}

const Outcome* Player::make(Move& move) {
    if (!suits(move)) return nullptr;
    // A script's wait for the text begins only when a hold is over.
    seesPassingText_ = rules_.until && manner.looksForFaults && move.frames == 0;
    return &follow([&] { return carryOut(move); });
}

bool Player::suits(Move& move) const {
    using Kind = Question::Kind;
    if (move.kind == Move::Kind::press) return question_.kind == Kind::key || question_.kind == Kind::poll;
    if (move.kind != Move::Kind::type) return question_.kind == Kind::poll;
    if (question_.kind != Kind::line) return false;
    std::erase(move.keys, screen::key::kDelete);
    if (!canBeTyped(move.keys) || !answers(move.keys, question_.fields)) return false;
    move.keys.insert(0, question_.typedAlready, screen::key::kDelete);
    return true;
}

bool Player::pressKeys(std::string_view keys) {
    for (std::size_t at = 0; at < keys.size(); ++at) {
        constexpr int kEffortOfKey = 100;
        effort_ += kEffortOfKey;
        if (at != 0) scripted_.untilReady();
        // An error is a find even if it comes before the key is taken.
        if (scripted_.press({static_cast<screen::Key>(keys[at])}) != Status::observer)
            return machine_.report && errorOf(machine_, *survey_);
    }
    return true;
}

bool Player::carryOut(const Move& move) {
    using Input = driver::Input::Kind;
    if (move.kind == Move::Kind::press) return pressKeys(move.keys);
    if (move.kind == Move::Kind::type) return pressKeys(move.keys + static_cast<char>(screen::key::kEnter));
    const bool isJoystick = move.kind == Move::Kind::joystick;
    const std::vector<screen::Key> keys(move.keys.begin(), move.keys.end());
    scripted_.give(isJoystick ? Input::joystick : Input::press, keys);
    scripted_.untilTime(machine_.clock.now + move.frames * runtime::kTicksPerFrame);
    if (scripted_.untilWorkedOut() == Status::limit) return false;
    scripted_.give(isJoystick ? Input::joystick : Input::release, isJoystick ? std::vector<screen::Key>{0} : keys);
    return true;
}

void Player::settle() {
    // The first spell has the way into a loop, as well as the loop.
    if (scripted_.untilReady() != Status::limit) return;
    for (Ticks waited = 2 * kSpell;; waited += kSpell) {
        if (waited > kLongestWait / 2 && manner.seesLoopsOut) return seeLoopOut();
        outermost_ = kNowhere;
        if (scripted_.untilReady() != Status::limit) return;
        const Hash loop = withCallers(mix(survey_->layout, outermost_.second), machine_, outermost_.first);
        if (outcome_.loops.empty() || outcome_.loops.back() != loop) outcome_.loops.push_back(loop);
        const auto known = rules_.patience.find(loop);
        if (!manner.seesLoopsOut && (known == rules_.patience.end() || waited > known->second)) {
            outcome_.end = End::stalled;
            return;
        }
    }
}

/// How far each open FOR is from its limit, and each comparison that this move has made from equality.
std::vector<double> Player::waysOut(std::uint32_t sinceMove) {
    std::vector<double> gaps;
    const runtime::Variables& variables = machine_.variables;
    const auto addLoop = [&](runtime::Slot slot, const runtime::Loop& loop) {
        gaps.resize(std::max<std::size_t>(gaps.size(), slot + 1));
        gaps[slot] = loop.isOpen() ? std::abs(loop.limit.toDouble() - variables[slot].value.toDouble()) : 0;
    };
    for (const runtime::Slot slot : variables.order()) addLoop(slot, variables[slot].loop);
    for (const runtime::StackedLoop& open : variables.loops()) addLoop(open.slot, open.loop);
    for (Index step = 0; step < survey_->outline.end(); ++step) {
        if (!isTest(*survey_, step)) continue;
        forEachExpression(survey_->outline[step], [&](const syntax::Expression& part) {
            if (!isComparison(part.op)) return;
            const bool hasRun = tallies_[step].move >= sinceMove;
            const auto left = hasRun ? gauges_.valueOf(part.operands[0], machine_, true) : std::nullopt;
            const auto right = left ? gauges_.valueOf(part.operands[1], machine_, true) : std::nullopt;
            gaps.push_back(right ? std::abs(Comparison{&part, *left, *right}.gap().value_or(0)) : NAN);
        });
    }
    return gaps;
}

/// The second half of the longest wait. A loop that comes steadily nearer to a way out is long, and not endless.
void Player::seeLoopOut() {
    const std::uint32_t sinceMove = ++move_;
    outermost_ = kNowhere;
    std::vector<double> first;
    std::vector<double> last;
    std::vector<bool> hasRisen;
    for (Ticks waited = 0; waited < kLongestWait / 2; waited += kSpell) {
        if (scripted_.untilReady() != Status::limit) return;
        const std::vector<double> gaps = waysOut(sinceMove);
        if (gaps.size() != first.size()) hasRisen.assign((first = last = gaps).size(), false);
        for (std::size_t at = 0; at < gaps.size(); ++at) {
            if (std::isnan(first[at])) first[at] = gaps[at];
            if (gaps[at] > last[at]) hasRisen[at] = true;
        }
        last = gaps;
    }
    outcome_.end = End::spoilt;
    for (std::size_t at = 0; at < first.size(); ++at)
        if (!hasRisen[at] && last[at] < first[at]) return;
    const Index step = outermost_ == kNowhere ? machine_.current : outermost_.second;
    outcome_.faults.push_back({Fault::Kind::endless, {mix(survey_->layout, step)}, step});
    outcome_.end = End::failed;
}

void Player::readQuestion() {
    question_ = {};
    if (machine_.report) return;
    const std::optional<runtime::Suspension>& wait = machine_.suspension;
    question_.kind = runtime::awaitsKey(machine_) ? Question::Kind::key : Question::Kind::poll;
    question_.site =
        withCallers(mix(mix(~survey_->layout, machine_.current), wait ? wait->stage : 0), machine_, SIZE_MAX);
    if (!wait || wait->wait != runtime::Suspension::Wait::line) return;

    question_.kind = Question::Kind::line;
    std::string_view typed = wait->line.text;
    if (survey_->outline.isSinclair()) {
        const runtime::Variable& target = machine_.variables[wait->target.slot];
        question_.fields = {{target.name, !target.isString()}};
        const bool isQuoted = typed.size() >= 2 && typed.starts_with('"') && typed.ends_with('"');
        if (isQuoted) typed = typed.substr(1, typed.size() - 2);
        // A held arrow or DELETE has got into the line.
        if (wait->line.cursor != typed.size() + (isQuoted ? 1 : 0)) question_.kind = Question::Kind::none;
    } else {
        for (const syntax::Item& item : machine_.code->statement(machine_.current).items)
            if (item.isTarget())
                question_.fields.push_back(
                    {runtime::storedName(item.operands[0]), item.operands[0].type == syntax::Type::number});
    }
    question_.typedAlready = typed.size();
}

void Player::judge() {
    std::vector<Fault>& faults = outcome_.faults;
    if (outcome_.end == End::waiting && machine_.report) {
        const std::optional<Fault> error = errorOf(machine_, *survey_);
        outcome_.end = error ? End::failed : End::ended;
        if (error && machine_.report->code == runtime::ReportCode::outOfMemory)
            calls_.addLeaks(machine_, *survey_, faults);
        if (error) faults.push_back(*error);
    }
    if (outcome_.end != End::waiting) question_ = {};
    if (outcome_.end == End::waiting) outcome_.features.push_back(Feature::reached(question_.site));
    if (!manner.looksForFaults || outcome_.end > End::ended) return;
    if (rules_.until && (hasShownText_ || golden::shows(machine_, *rules_.until)))
        faults.push_back({Fault::Kind::shown});
    if (outcome_.end != End::waiting) return;

    calls_.addLeaks(machine_, *survey_, faults);
    for (std::size_t place = 0; place < rules_.always.size(); ++place) {
        const syntax::Expression& condition = rules_.always[place];
        const auto value =
            hasBeenSetUp(condition, machine_) ? gauges_.valueOf(condition, machine_, true) : std::nullopt;
        if (!value) continue;
        outcome_.checked.push_back(place);
        if (std::get<runtime::Number>(*value).isZero())
            faults.push_back({Fault::Kind::untrue, {place}, machine_.current});
        if (manner.isKnown)
            outcome_.features.push_back(
                {Feature::Kind::distance, mix(place, "always"), gauges_.distance(condition, false, machine_)});
    }
}

}  // namespace inkey::explore
