// Finds the BASIC program in a snapshot's memory.
#pragma once

#include <memory>
#include <string_view>

#include "interpreter/source/load.hpp"

namespace inkey::source {

/// The program is named after no tape and has no autostart line. With no program there, it gives a refusal.
Loaded loadFromSnapshot(std::shared_ptr<const tape::Snapshot> snapshot, std::string_view fileName);

}  // namespace inkey::source
