// A script that `run` or `debug` has been given, with its program.
#pragma once

#include <memory>
#include <string>

#include "interpreter/hosts/native/run_options.hpp"
#include "interpreter/hosts/native/testing/tested_program.hpp"
#include "interpreter/tools/debug/timeline.hpp"

namespace inkey::native {

bool namesScript(const RunOptions& options);
/// Throws std::runtime_error, which names the file and the line.
golden::Snapshots readGoldenFile(const std::filesystem::path& file);

class ScriptFile {
public:
    /// Makes the options those of the program that the script plays. Of a range of seeds it takes the first that
    /// fails. Throws std::runtime_error, also for an option that is the script's to set.
    explicit ScriptFile(RunOptions& options);

    /// Leaves out whatever follows the first snapshot that differs from the golden, and makes that a failure.
    void endAtMismatch();
    /// Gives why it failed, with the script's name and line, or nothing. Throws golden::Interrupted.
    std::string play(golden::Witness& witness);

    const golden::Script& script() const { return script_; }
    golden::TestSetup& setup() { return program_.setup; }

private:
    Test test_;
    golden::Script asWritten_ = readScript(test_.path);
    golden::Script script_ = asWritten_;
    TestedProgram program_;
    std::string mismatch_;
};

/// What a debugger needs to go through a script's play, from its last switching on.
struct ScriptPast {
    runtime::Machine switchedOn;
    debug::Future future;
    std::string failure;  ///< As ScriptFile::play gives it.
};

/// Null, leaving the options alone, unless they name a script. Throws as ScriptFile does.
std::shared_ptr<const ScriptPast> pastOfScript(RunOptions& options);

}  // namespace inkey::native
