// How far a statement has come with its FN, VAL and USR. It is part of the machine and not of the C++ stack, so an
// expression can pause, be copied, and nest as deep as it likes. nodes/plan.hpp has what works on it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "interpreter/number/number.hpp"
#include "interpreter/runtime/hardware.hpp"
#include "interpreter/runtime/suspension.hpp"

namespace inkey::runtime {

struct Function;
class Operation;
using Operations = std::vector<std::unique_ptr<const Operation>>;

/// A number, or a string in the Spectrum's codes.
using Value = std::variant<number::Number, std::string>;

struct Evaluation {
    /// A plan that has begun: that of a statement, of a FN's body, or of the text that VAL was given.
    struct Frame {
        std::shared_ptr<const Operations> operations;
        std::size_t next = 0;
        std::vector<Value> values;  ///< One for each operation that has given one.
        bool endsCall = false;
        std::size_t bytesBefore = 0;

        bool operator==(const Frame&) const = default;
    };

    struct Call {
        const Function* function = nullptr;
        std::vector<Value> arguments;
        /// For each argument that is all or part of a string variable, its position and where it lies.
        std::vector<std::pair<std::size_t, Location>> origins;

        bool operator==(const Call&) const = default;
    };

    /// The statement's own frame stays when its plan is done, for the statement to read its values.
    std::vector<Frame> frames;
    std::vector<Call> calls;
    std::size_t bytes = 0;  ///< What the values and the arguments take.
    Ticks mayPauseFrom = 0;
    bool isPaused = false;
    /// If machine code has read parameters from the statement's text, the offset in the line of what it has left.
    std::uint32_t unreadFrom = 0;

    bool operator==(const Evaluation&) const = default;
};

}  // namespace inkey::runtime
