// From a test's files to what it is played with, for `test`, and for `run` and `debug` of a script.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>

#include "interpreter/hosts/native/testing/discovery.hpp"
#include "interpreter/hosts/system/tape_folder.hpp"
#include "interpreter/tools/golden/scripted_machine.hpp"
#include "interpreter/tools/golden/words.hpp"

namespace inkey::native {

/// Its message is one line, which starts with the file at fault.
struct TestFailure : std::runtime_error {
    TestFailure(std::string kindOfFailure, const std::string& message, std::string details = {})
        : std::runtime_error(message), kind(std::move(kindOfFailure)), detail(std::move(details)) {}
    TestFailure(std::string kindOfFailure, const std::filesystem::path& file, const golden::LineError& error,
                std::string details = {});

    std::string kind;  ///< Such as "missing golden".
    std::string detail;
};

/// Throws TestFailure and FileError.
golden::Script readScript(const std::filesystem::path& path);

/// How a script in this folder names a file. Throws FileError.
std::string nameInScript(const std::filesystem::path& file, const std::filesystem::path& folder);

/// For a command that a message offers.
std::string shellWord(const std::filesystem::path& path);

struct TestedProgram {
    /// A test with no script has an empty one. Throws as readScript does, but not for the program's own errors.
    TestedProgram(const Test& test, const golden::Script& script, const source::Rewrite& rewrite);
    TestedProgram(const TestedProgram&) = delete;
    TestedProgram& operator=(const TestedProgram&) = delete;

    /// For one that has errors: the command that shows them.
    std::string advice() const;

    const std::filesystem::path file;
    source::Loaded loaded;
    const system::TapeFolder tapes;
    golden::TestSetup setup{.loaded = loaded, .tapes = &tapes};
};

}  // namespace inkey::native
