// Finding part of a string.
#pragma once

#include <string_view>
#include <vector>

#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/nodes/binder.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {

/// One position, or a range whose ends may each be missing.
class Slice {
public:
    Slice(Binder& binder, const syntax::Expression& positionOrRange);

    bool isRange() const { return isRange_; }
    /// The position, or where the range starts.
    Number first(Machine& machine) const { return from_ ? from_->evaluate(machine) : Number::small(1); }
    /// Narrows `part` to this slice of it.
    void narrow(Machine& machine, Location& part) const;
    std::string_view of(Machine& machine, std::string_view text) const;

private:
    bool isRange_;
    NumberPtr from_;
    NumberPtr to_;
};

[[noreturn, gnu::cold]] void failNotWholeString(const Variable& variable);

/// For a$ with no subscripts, which an array of several strings cannot be.
inline void requireWholeString(const Variable& variable) {
    if (!variable.exists() || variable.sizes.size() > 1) failNotWholeString(variable);
}

/// The time and the workspace that joining two strings takes.
inline void chargeConcatenation(Machine& machine, std::size_t length) {
    useWorkspace(machine, length);
    machine.clock.now += length * cost::kCopyByte;
}

/// a$ or a$(...), which is a simple string or a character array according to what the run has made.
class StringReference {
public:
    StringReference(Binder& binder, const syntax::Expression& variable);

    /// The variable need not exist if it is being assigned to as a whole.
    Location locate(Machine& machine, bool assigning) const;
    std::string_view read(Machine& machine) const;

private:
    Location locateRow(Machine& machine, const Variable& array) const;

    Slot slot_;
    std::vector<Slice> subscripts_;
};

}  // namespace inkey::runtime
