#include "interpreter/runtime/state/variables.hpp"

#include <algorithm>

#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {
namespace {

/// No real program has more, and counting further would make a huge one slow to start.
constexpr std::size_t kLongestTimedSearch = 1000;

bool isLongName(const std::string& name) { return name.size() > 1 && name.back() != '$' && name.back() != '('; }

Ticks costOfSkipping(const std::string& passed, const std::string& wanted) {
    if (!isLongName(passed)) return passed.size() == 1 ? cost::kSkipVariable : cost::kSkipString;
    const auto shared = std::mismatch(passed.begin(), passed.end(), wanted.begin(), wanted.end()).first;
    const Ticks skipping = cost::kSkipLongName + passed.size() * cost::kSkipNameLetter;
    if (!isLongName(wanted) || shared == passed.begin()) return skipping;
    return skipping + cost::kMatchName + (shared - passed.begin()) * cost::kMatchNameLetter;
}

}  // namespace

Slot Variables::declare(const std::string& name) {
    const auto [entry, isNew] = slotOfName_.try_emplace(name, static_cast<Slot>(slots_.size()));
    if (isNew) slots_.push_back({.name = name});
    return entry->second;
}

std::optional<Slot> Variables::find(const std::string& name) const {
    const auto entry = slotOfName_.find(name);
    return entry == slotOfName_.end() ? std::nullopt : std::optional(entry->second);
}

Ticks Variables::costAtEnd(Slot slot) const {
    Ticks total = 0;
    for (std::size_t at = 0; at < std::min(order_.size(), kLongestTimedSearch); ++at)
        total += costOfSkipping(slots_[order_[at]].name, slots_[slot].name);
    return total;
}

void Variables::append(Slot slot, std::size_t bytes) {
    slots_[slot].searchCost = costAtEnd(slot);
    order_.push_back(slot);
    resize(slot, bytes);
}

Variables::Shift Variables::remove(Slot slot) {
    Shift shift;
    auto at = order_.end() - 1;
    for (; *at != slot; --at) {
        Variable& later = slots_[*at];
        later.searchCost -= std::min(later.searchCost, costOfSkipping(slots_[slot].name, later.name));
        shift.bytes += later.bytes;
        shift.movedNumbers |= !later.isString();
    }
    order_.erase(at);
    resize(slot, 0);
    return shift;
}

void Variables::clear() {
    for (const Slot slot : order_) slots_[slot] = {.name = slots_[slot].name};
    order_.clear();
    loops_.clear();
    bytes_ = 0;
}

}  // namespace inkey::runtime
