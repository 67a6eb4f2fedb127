// The values that are known without running, in the ROM's arithmetic.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>

#include "interpreter/program/outline.hpp"
#include "interpreter/tape/saved_variable.hpp"

namespace inkey::program {

/// Sees through arithmetic, and so through the usual ways to save bytes: VAL "10", SGN PI, CODE "d".
class Constants {
public:
    /// Knows no variable.
    Constants() = default;
    /// Knows each variable that is given a constant, by one LET or by the tape, and nothing else.
    Constants(const Outline& outline, std::span<const tape::SavedVariable> saved);

    /// These give nothing for an expression that is not constant, has the other type, or stops with a report.
    std::optional<number::Number> numberOf(const syntax::Expression& expression) const;
    std::optional<std::string> textOf(const syntax::Expression& expression) const;
    std::optional<double> valueOf(const syntax::Expression& expression) const;
    /// Rounded, as a line, a stream or a character's code is. Nothing unless it is from 0 to 65535.
    std::optional<int> wholeValueOf(const syntax::Expression& expression) const;

private:
    std::optional<number::Number> numberOfText(const syntax::Expression& function) const;

    std::unordered_map<std::string, number::Number> numbers_;
    std::unordered_map<std::string, std::string> texts_;
};

}  // namespace inkey::program
