#include "interpreter/runtime/spectrum128/state.hpp"

#include "interpreter/runtime/spectrum128/tune.hpp"

namespace inkey::runtime {

bool SharedTune::operator==(const SharedTune& other) const {
    return tune && other.tune ? *tune == *other.tune : tune == other.tune;
}

}  // namespace inkey::runtime
