// The ROM's four Chebyshev series. Each takes a five-byte value from -1 to 1, and gives another.
#pragma once

#include <cstdint>
#include <span>

namespace inkey::number {

/// The ROM's recurrence step by step. The four below give the same results sooner.
double plainSeries(std::span<const std::uint64_t> coefficients, double z);

double sinSeries(double z);
double atnSeries(double z);
double lnSeries(double z);
double expSeries(double z);

}  // namespace inkey::number
