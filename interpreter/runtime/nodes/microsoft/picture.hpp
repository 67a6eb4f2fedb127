// PRINT USING's format: a picture of the line, such as "ONLY $$#.## FOR &", with fields for values to fill.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime::microsoft {

class Picture {
public:
    explicit Picture(std::string_view text) : text_(text) {}

    /// The text up to the next field, and the value in that field. The picture starts again when it runs out.
    /// Fails with a report if there is no field, or it is for the other type.
    std::string fill(const Value& value);
    /// The text that follows the last value, up to the next field.
    std::string ending() { return takeLiteral(); }

private:
    std::string_view rest() const { return std::string_view(text_).substr(at_); }
    std::string takeLiteral();

    std::string text_;
    std::size_t at_ = 0;
};

}  // namespace inkey::runtime::microsoft
