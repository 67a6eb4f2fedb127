// The values that are known without running.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "interpreter/tools/check/outline.hpp"

namespace inkey::check {

/// Sees through arithmetic, the usual ways to save bytes (VAL "10", SGN PI, CODE "d") and variables set only once.
class Constants {
public:
    explicit Constants(const Outline& outline);

    std::optional<double> valueOf(const syntax::Expression& expression) const;
    /// Rounded, as a line, a stream or a character's code is. Nothing unless it is from 0 to 65535.
    std::optional<int> wholeValueOf(const syntax::Expression& expression) const;

private:
    std::optional<double> valueOfText(const syntax::Expression& function) const;
    std::optional<double> valueOfOperation(const syntax::Expression& operation) const;

    std::unordered_map<std::string, double> variables_;
};

}  // namespace inkey::check
