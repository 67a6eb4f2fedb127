// The hardware's names, which the runtime uses as its own.
#pragma once

#include "interpreter/spectrum/spectrum.hpp"

namespace inkey::runtime {

namespace paging = spectrum::paging;
namespace z80 = spectrum::z80;
using spectrum::Address, spectrum::Flag, spectrum::Memory, spectrum::kAttributesAddress, spectrum::kDisplayAddress;
using spectrum::Clock, spectrum::Ticks, spectrum::toFrames, spectrum::toSeconds;
using spectrum::kForever, spectrum::kTicksPerFrame, spectrum::kTicksPerSecond;

}  // namespace inkey::runtime
