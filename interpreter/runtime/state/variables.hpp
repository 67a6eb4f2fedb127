// The program's variables. They live outside the 64K until something looks there, but their order and size are
// tracked, since those decide how long a search takes and when memory runs out.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/runtime/state/hardware.hpp"
#include "interpreter/runtime/state/place.hpp"

namespace inkey::runtime {

using number::Number;

/// No number has these bits, so reading a variable needs one load and one comparison.
constexpr Number kUnset = Number::fromBits(std::numeric_limits<std::int32_t>::min());

/// What they take in a Spectrum's memory. An array's sizes follow its header.
constexpr std::size_t kNumberBytes = 5;
constexpr std::size_t kStringHeader = 3;
constexpr std::size_t kArrayHeader = 4;

struct Loop {
    Number limit = kUnset;
    Number step = kUnset;
    Index body = 0;        ///< The statement after the FOR.
    int line = 0;          ///< The FOR's.
    Ticks returnCost = 0;  ///< Of finding that statement again.
    /// The loop goes round again for the `quickCount` small values from `quickFrom`, so one test serves most NEXTs.
    std::int64_t quickFrom = 0;
    std::uint64_t quickCount = 0;

    bool isOpen() const { return step != kUnset; }
    [[gnu::always_inline]] bool isPassedBy(Number value) const {
        return step.isNegative() ? number::greater(limit, value) : number::greater(value, limit);
    }
    /// Adds the step, if the sum is a small number with which the loop goes round again.
    bool countQuickly(Number& value) const {
        const std::uint64_t sum = static_cast<std::uint64_t>(value.bits()) + step.bits();
        if (sum - quickFrom >= quickCount) return false;
        value = Number::small(static_cast<std::int64_t>(sum));
        return true;
    }
    bool operator==(const Loop&) const = default;
};

/// The Microsoft dialect keeps its loops on a stack, so a subroutine can loop over its caller's variable.
struct StackedLoop {
    Slot slot = 0;
    Loop loop;
    std::size_t goSubs = 0;  ///< How many were waiting when the loop began.

    bool operator==(const StackedLoop&) const = default;
};

/// Which members matter follows from the name: "total" is a number, "a(" a numeric array, "a$" a string or a
/// character array, and "a$(" a Microsoft array of `strings`.
struct Variable {
    Number value = kUnset;
    Loop loop;

    std::vector<Number> elements;
    /// Copies of `sizes` that are zero unless the array has one dimension, or two: one test then checks a
    /// subscript.
    std::size_t length = 0;
    std::size_t rows = 0;
    std::size_t columns = 0;
    /// Subscripts start here: 1 in Sinclair BASIC and 0 in Microsoft, where DIM A(5) has the size 6.
    int base = 1;
    /// How many elements each dimension has. The last subscript varies fastest.
    std::vector<int> sizes;

    std::string text;
    std::vector<std::string> strings;

    std::string name;
    std::size_t bytes = 0;  ///< What it takes in a Spectrum's memory; zero while it does not exist.
    Ticks searchCost = 0;

    bool exists() const { return bytes != 0; }
    bool isArray() const { return !sizes.empty(); }
    bool isString() const { return name.ends_with('$') || name.ends_with("$("); }
    bool operator==(const Variable&) const = default;
};

/// A slot as a distance in bytes, which spares the busiest nodes a multiplication at each use.
class Handle {
public:
    Handle(Slot slot) : offset_(static_cast<std::uint32_t>(slot * sizeof(Variable))) {}

    Slot slot() const { return static_cast<Slot>(offset_ / sizeof(Variable)); }
    Variable& in(Variable* slots) const {
        return *reinterpret_cast<Variable*>(reinterpret_cast<char*>(slots) + offset_);
    }

private:
    std::uint32_t offset_;
};

class Variables {
public:
    /// What taking a variable out did to the ones made after it.
    struct Shift {
        std::size_t bytes = 0;
        bool movedNumbers = false;
    };

    /// Gives the name's slot, which stays its own for good. A new name invalidates references to variables.
    Slot declare(const std::string& name);
    std::optional<Slot> find(const std::string& name) const;

    Variable& at(Handle handle) { return handle.in(slots_.data()); }
    Variable& operator[](Slot slot) { return slots_[slot]; }
    const Variable& operator[](Slot slot) const { return slots_[slot]; }

    /// The variables that exist, in the order that a Spectrum searches them.
    const std::vector<Slot>& order() const { return order_; }
    bool isLast(Slot slot) const { return !order_.empty() && order_.back() == slot; }
    std::size_t bytes() const { return bytes_; }

    /// What finding it costs; for one that does not exist, the cost of the whole search.
    Ticks searchCost(Slot slot) const { return slots_[slot].exists() ? slots_[slot].searchCost : costAtEnd(slot); }

    /// Makes it exist, after all the others.
    void append(Slot slot, std::size_t bytes);
    void resize(Slot slot, std::size_t bytes) {
        bytes_ += bytes - slots_[slot].bytes;
        slots_[slot].bytes = bytes;
    }
    /// Takes one that exists out of the order, and leaves its contents for the caller to replace.
    Shift remove(Slot slot);
    void clear();

    /// Outermost first.
    std::vector<StackedLoop>& loops() { return loops_; }
    const std::vector<StackedLoop>& loops() const { return loops_; }

    bool operator==(const Variables&) const = default;

private:
    Ticks costAtEnd(Slot slot) const;

    std::vector<Variable> slots_;
    std::vector<Slot> order_;
    std::size_t bytes_ = 0;
    std::unordered_map<std::string, Slot> slotOfName_;
    std::vector<StackedLoop> loops_;
};

}  // namespace inkey::runtime
