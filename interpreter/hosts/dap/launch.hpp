#pragma once

#include "interpreter/hosts/dap/client.hpp"
#include "interpreter/hosts/native/testing/script_file.hpp"

namespace inkey::dap {

struct Launch {
    native::RunOptions run;
    std::filesystem::path folder;  ///< Where relative paths start.
    bool stopOnEntry = false;
    bool stopAtEnd = false;
    bool noDebug = false;
    bool panel = false;  ///< The editor shows the screen, in place of a window.
    /// If that is what was launched. `run` is then of its program.
    std::shared_ptr<const native::ScriptPast> script;
};

/// The arguments of a `launch` request. Throws UserError.
Launch readLaunch(const Arguments& arguments);

}  // namespace inkey::dap
