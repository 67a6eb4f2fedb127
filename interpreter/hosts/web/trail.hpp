// The way to a test's end on a timeline. A script cannot be played in slices, so a worker plays it and notes what
// it does, and the page's own thread then repeats that.
#pragma once

#include <memory>

#include "interpreter/hosts/web/debug_session.hpp"

namespace inkey::web {

struct Trail {
    std::uint16_t seed = 0;
    Bytes events;
    std::string note;  ///< For the stop at the end.
};

/// As far as the step that fails, the snapshot that differs, or the end. Both throw driver::UserError.
Trail trailOf(const ProgramFile& files, const std::string& name);
/// Going forwards repeats the script.
std::shared_ptr<DebugSession> startOnTrail(const ProgramFile& files, const std::string& name, const Trail& trail,
                                           const Shelf& shelf);

}  // namespace inkey::web
