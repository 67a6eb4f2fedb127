#include "interpreter/assembler/pass.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace inkey::assembler {

int Pass::valueOf(const std::string& name) {
    const auto found = symbols_.find(scoped(name));
    if (found != symbols_.end() && found->second.pass >= number_ - (found->second.isVariable ? 0 : 1))
        return found->second.value;
    complain(name + " is not defined");
    return 0;
}

bool Pass::isDefined(const std::string& name) const {
    const auto found = symbols_.find(scoped(name));
    return found != symbols_.end() && found->second.pass == number_;
}

// A line gets its first error, as the others mostly follow from that.
void Pass::complain(std::string cause) {
    constexpr std::size_t kMostErrors = 50;
    const auto isHere = [&](const Error& each) { return each.line == place.line && each.file == *place.file; };
    if (errors_.size() < kMostErrors && std::ranges::none_of(errors_, isHere))
        errors_.push_back(errorAt(place, std::move(cause)));
}

void Pass::spend(std::size_t work) {
    constexpr std::size_t kMostWork = 8'000'000;
    work_ += work;
    if (work_ > kMostWork) throw LimitReached{"there is too much to assemble: is a REPT or a macro endless?"};
}

void Pass::spendOn(std::span<const Token> tokens) {
    spend(8);
    for (const Token& token : tokens) spend(token.text.size() + 1);
}

void Pass::setOrigin(int address) {
    address_ = address;
    hasOverflowed_ = false;
}

void Pass::emit(std::string_view bytes) {
    spend(bytes.size());
    if (address_ + std::ssize(bytes) > kMemorySize) {
        if (!std::exchange(hasOverflowed_, true)) complain("the code runs past address 65535");
        bytes = bytes.substr(0, kMemorySize - address_);
    }
    for (const char byte : bytes) {
        if (std::exchange(isWritten_[address_], 'y') == 'y' && !std::exchange(hasOverflowed_, true))
            complain(fmt::format("address {} already holds code", address_));
        memory_[address_++] = byte;
    }
}

void Pass::define(const std::string& name, int value, bool isVariable) {
    Symbol& symbol = symbols_[scoped(name)];
    if (symbol.pass == number_ && !(symbol.isVariable && isVariable)) return complain(name + " is already defined");
    const bool isNews = symbol.pass == 0 || symbol.pass < number_ - 1 || symbol.value != value;
    if (isNews && !isVariable && !firstChange_) firstChange_ = neverSettles(name, place);
    symbol = {value, number_, isVariable, place};
}

const std::string& Pass::scoped(const std::string& name) const {
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope)
        if (const auto found = scope->locals.find(name); found != scope->locals.end()) return found->second;
    return name;
}

void Pass::openScope(bool isProc) {
    if (scopes_.size() == kDeepestNesting)
        throw LimitReached{fmt::format("macros and PROCs are nested more than {} deep", kDeepestNesting)};
    scopes_.push_back({++scopeCount_, isProc ? std::optional(place) : std::nullopt});
}

// No name that can be written has a space.
void Pass::makeLocal(const std::string& name) {
    if (scopes_.empty()) throw Mistake{"LOCAL is outside any PROC or macro"};
    scopes_.back().locals.emplace(name, fmt::format("{} {}", name, scopes_.back().number));
}

void Pass::endProc() {
    if (scopes_.empty() || !scopes_.back().proc) throw Mistake{"this ENDP has no PROC"};
    scopes_.pop_back();
}

void Pass::endExpansion() {
    closeProcs();
    scopes_.pop_back();
}

void Pass::closeProcs() {
    for (; !scopes_.empty() && scopes_.back().proc; scopes_.pop_back()) {
        place = scopes_.back().proc.value_or(place);
        complain("this PROC has no ENDP");
    }
}

Error Pass::neverSettles(const std::string& name, Place where) {
    return errorAt(where, "the value of " + name + " never settles");
}

std::optional<Error> Pass::unsettled() const {
    if (firstChange_) return firstChange_;
    // An IF that now goes the other way leaves a value which this pass may have used.
    for (const auto& [name, symbol] : symbols_)
        if (symbol.pass == number_ - 1 && !symbol.isVariable) return neverSettles(name, symbol.place);
    return std::nullopt;
}

Assembly Pass::result() const {
    Assembly result{.errors = errors_};
    if (const std::optional<Error> error = unsettled(); error && errors_.empty()) result.errors = {*error};
    for (std::size_t first = 0; (first = isWritten_.find('y', first)) != isWritten_.npos;)
        first = result.spans.emplace_back(first, isWritten_.find('n', first)).second;
    if (!result.spans.empty()) {
        result.origin = result.spans.front().first;
        result.bytes = memory_.substr(result.origin, result.spans.back().second - result.origin);
    }
    for (const auto& [name, symbol] : symbols_) {
        if (symbol.pass != number_ || symbol.isVariable || name.find(' ') != name.npos) continue;
        result.symbols.emplace(name, symbol.value);
        result.definitions.emplace(name, Definition{*symbol.place.file, symbol.place.line});
    }
    return result;
}

}  // namespace inkey::assembler
