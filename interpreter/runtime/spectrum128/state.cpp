#include "interpreter/runtime/spectrum128/state.hpp"

namespace inkey::runtime {

bool SharedTune::operator==(const SharedTune& other) const { return tune == other.tune; }

}  // namespace inkey::runtime
