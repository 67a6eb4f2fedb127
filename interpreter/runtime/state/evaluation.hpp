// How far a statement has come with its FN, VAL and USR. It is part of the machine and not of the C++ stack, so an
// expression can pause, be copied, and nest as deep as it likes. basic/plan.hpp has what works on it.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "interpreter/number/number.hpp"
#include "interpreter/runtime/state/hardware.hpp"
#include "interpreter/runtime/state/strays.hpp"
#include "interpreter/runtime/state/suspension.hpp"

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
        std::vector<Value> values;                ///< One for each operation that has given one.
        std::map<std::size_t, Location> origins;  ///< Of those that are all or part of a string variable.
        /// What each value's operation left, by the value's number, to be left again when the value is used.
        std::vector<std::pair<std::size_t, Stray>> strays;
        std::size_t strayHeight = 0;  ///< As the last operation began.
        bool endsCall = false;
        std::size_t bytesBefore = 0;

        bool operator==(const Frame&) const = default;
    };

    struct Parameter {
        Value value;
        std::optional<Location> origin;  ///< If it is all or part of a string variable.
        std::size_t changedAt = 0;       ///< The depth of the call that gave it this value.

        bool operator==(const Parameter&) const = default;
    };

    /// The ROM keeps a function's parameters in its DEF FN, so all the calls of it share them.
    struct Definition {
        const Function* function = nullptr;
        std::size_t copy = 0;  ///< In the Microsoft dialect, a call among another's arguments has its own.
        std::vector<Parameter> parameters;

        bool operator==(const Definition&) const = default;
    };

    /// One whose body is being evaluated.
    struct Call {
        const Function* function = nullptr;
        std::size_t definition = 0;
        std::size_t depth = 0;

        bool operator==(const Call&) const = default;
    };

    /// The statement's own frame stays when its plan is done, for the statement to read its values.
    std::vector<Frame> frames;
    std::vector<Call> calls;
    std::vector<Definition> definitions;
    std::size_t depth = 0;  ///< `calls`, and those whose arguments are being evaluated.
    std::size_t bytes = 0;  ///< What the values take.
    Ticks mayPauseFrom = 0;
    bool isPaused = false;
    /// If machine code has read parameters from the statement's text, the offset in the line of what it has left.
    std::uint32_t unreadFrom = 0;

    bool operator==(const Evaluation&) const = default;
};

}  // namespace inkey::runtime
