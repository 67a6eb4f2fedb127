// The ROM's four Chebyshev series. Each takes a five-byte value from -1 to 1.
#pragma once

#include <cstdint>
#include <span>

#include "interpreter/number/number.hpp"

namespace inkey::number {

/// The ROM's recurrence step by step. The four below give the same results sooner.
Number plainSeries(std::span<const std::uint64_t> coefficients, double z);

Number sinSeries(double z);
Number atnSeries(double z);
Number lnSeries(double z);
Number expSeries(double z);

}  // namespace inkey::number
