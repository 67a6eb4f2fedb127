// A condition on a busy line is worked out millions of times, and is nearly always false. This finds that out
// in about the time of a statement, where a runtime::Probe would take several, or copy the machine for a PEEK.
#pragma once

#include <memory>

#include "interpreter/runtime/code.hpp"

namespace inkey::debug {

class QuickTest {
public:
    /// Null unless the expression is a number that can be worked out in place.
    static std::shared_ptr<const QuickTest> of(const syntax::Expression& expression, runtime::Machine& machine);

    /// For the machine that it was made for, or a later one with the same code. False also if it cannot tell.
    bool isSurelyZero(runtime::Machine& machine) const;

private:
    runtime::NumberPtr node_;
    std::vector<runtime::Slot> needed_;
};

}  // namespace inkey::debug
