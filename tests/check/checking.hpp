// What the tests of this folder share.
#pragma once

#include <doctest/doctest.h>

#include <string>

#include "interpreter/tools/check/check.hpp"

namespace inkey::check {

/// Each message as "LINE: text", where LINE is the line of the file.
inline std::string found(std::string_view bytes, syntax::Dialect dialect = syntax::Dialect::sinclair) {
    std::string text;
    for (const source::Diagnostic& diagnostic : check(source::loadBytes(bytes, "t", {.dialect = dialect})))
        text += (text.empty() ? "" : "\n") + std::to_string(diagnostic.line) + ": " + diagnostic.message;
    return text;
}

inline std::string foundInMicrosoft(std::string_view text) { return found(text, syntax::Dialect::microsoft); }

}  // namespace inkey::check

#define CHECK_HAS(whole, part) CHECK(doctest::String(std::string(whole).c_str()) == doctest::Contains(part))
