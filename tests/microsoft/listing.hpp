// The machine's fixture, held to the Microsoft dialect.
#pragma once

#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {

inline Spectrum microsoft(std::string_view program, const runtime::Settings& settings = {}) {
    return Spectrum(program, settings, {.dialect = syntax::Dialect::microsoft});
}

inline std::string printedBy(std::string_view program, std::string_view keys = {}) {
    return microsoft(program).run(keys).outputs.transcript;
}

}  // namespace inkey::tests
