#include "interpreter/tools/debug/trigger.hpp"

#include "interpreter/driver/describe.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/tools/debug/values.hpp"
#include "screen/display/characters.hpp"

namespace inkey::debug {
namespace {

using runtime::Machine;

std::string answerTo(RepeatedQuery& query, Machine& machine) {
    try {
        const std::optional<runtime::Value> value = query.askIfSet(machine);
        if (!value) return std::string(kNoValue);
        const auto* text = std::get_if<std::string>(&*value);
        return text ? syntax::printable(*text) : driver::valueAsText(*value);
    } catch (const UserError& error) {
        return '(' + std::string(error.what()) + ')';
    }
}

}  // namespace

Trigger::Trigger(const Machine& machine, std::string_view condition, std::uint64_t firstHit) : firstHit_(firstHit) {
    if (firstHit <= 1) actsFrom_ = 0;
    if (condition.empty()) return;
    if (!condition_.emplace(machine, condition).isNumber())
        throw UserError("a condition must give a number, and this gives a string");
}

bool Trigger::fires(Machine& machine, Direction direction, std::string& note) {
    try {
        if (condition_) {
            const std::optional<runtime::Value> value = condition_->askIfSet(machine);
            if (!value || std::get<runtime::Number>(*value).isZero()) return false;
        }
    } catch (const UserError& error) {
        note = "the condition failed: " + std::string(error.what());
        return true;
    }
    return countHit(momentOf(machine), direction);
}

bool Trigger::countHit(Moment moment, Direction direction) {
    if (direction == Direction::forwards && moment > lastHit_) {
        lastHit_ = moment;
        if (++hits_ == firstHit_ && !actsFrom_) actsFrom_ = moment;
    }
    return actsFrom_ && moment >= *actsFrom_;
}

void Trigger::forget() {
    if (condition_) condition_->forget();
}

void Trigger::dropAfter(Moment moment) {
    if (lastHit_ <= moment) return;
    hits_ = 0;
    lastHit_.reset();
    if (actsFrom_ > moment) actsFrom_.reset();
}

LogMessage::LogMessage(const Machine& machine, std::string_view text) {
    for (std::size_t open = 0; (open = text.find('{')) != std::string_view::npos;) {
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) throw UserError("a { in the message has no }");
        words_.push_back(screen::safeText(text.substr(0, open)));
        queries_.emplace_back(machine, text.substr(open + 1, close - open - 1));
        text.remove_prefix(close + 1);
    }
    words_.push_back(screen::safeText(text));
}

std::string LogMessage::fillIn(Machine& machine) {
    std::string text;
    for (std::size_t part = 0; part < queries_.size(); ++part)
        text += words_[part] + answerTo(queries_[part], machine);
    return text + words_.back();
}

void LogMessage::forget() {
    for (RepeatedQuery& query : queries_) query.forget();
}

}  // namespace inkey::debug
