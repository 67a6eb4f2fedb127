#include "interpreter/number/series.hpp"

#include <span>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/coefficients.hpp"

namespace inkey::number {

Number plainSeries(std::span<const std::uint64_t> coefficients, Number z) {
    const Number twiceZ = add(z, z);
    Number last;
    Number second;
    Number third;
    for (const std::uint64_t coefficient : coefficients) {
        third = second;
        second = last;
        last = add(subtract(multiply(second, twiceZ), third), floating::fromPacked(coefficient));
    }
    return subtract(last, third);
}

Number sinSeries(Number z) { return plainSeries(kSinCoefficients, z); }
Number atnSeries(Number z) { return plainSeries(kAtnCoefficients, z); }
Number lnSeries(Number z) { return plainSeries(kLnCoefficients, z); }
Number expSeries(Number z) { return plainSeries(kExpCoefficients, z); }

}  // namespace inkey::number
