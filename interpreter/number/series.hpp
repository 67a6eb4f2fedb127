// The ROM's four Chebyshev series. Each takes an argument from -1 to 1.
#pragma once

#include "interpreter/number/number.hpp"

namespace inkey::number {

Number sinSeries(Number z);
Number atnSeries(Number z);
Number lnSeries(Number z);
Number expSeries(Number z);

}  // namespace inkey::number
