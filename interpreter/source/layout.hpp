// Sorts the rows of a file into the lines of a program, directives, and what is neither.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "interpreter/source/reporter.hpp"
#include "interpreter/syntax/mapped_text.hpp"

namespace inkey::source {

/// Forty times a Spectrum's memory. A byte of text can take 300 as a tree, and the worst must still fit in 1 GiB.
constexpr std::size_t kMaxProgramText = std::size_t{2} << 20;

/// Offsets and origins are into the file's text.
struct TypedLine {
    std::size_t offset = 0;
    std::optional<int> number;
    syntax::MappedText statements;  ///< From all the rows that the line takes.
};

struct Directive {
    std::size_t offset = 0;
    std::string_view text;
};

struct Layout {
    std::vector<TypedLine> lines;
    std::vector<Directive> directives;
};

Layout readLayout(std::string_view text, Reporter& reporter);

}  // namespace inkey::source
