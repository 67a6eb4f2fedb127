// The tests among a program's files, as `inkey test` runs them.
#pragma once

#include "interpreter/hosts/web/folder_tapes.hpp"
#include "interpreter/hosts/web/text_offsets.hpp"
#include "interpreter/tools/golden/scripted_machine.hpp"

namespace inkey::web {

/// A script among the files, with what it plays. With no such name, it is the program on its own.
class PreparedTest {
public:
    /// Throws driver::UserError.
    PreparedTest(const ProgramFile& files, const std::string& name);

    const std::optional<golden::Script> script;
    const ProgramFile program;
    const source::Loaded loaded;
    const FolderTapes tapes;
    const std::string goldenName;
    const golden::Snapshots expected;  ///< None if there is no golden.
};

struct TestResult {
    std::string name;
    std::string fault;  ///< Empty if it passed.
    /// Red, green, blue and alpha. Either may be empty.
    Bytes expected;
    Bytes actual;
    std::optional<NamedFile> golden;  ///< The one that would make it pass.
};

struct CoveredLine {
    Span start;
    int statements = 0;
    int reached = 0;
};

struct TestReport {
    std::vector<TestResult> results;
    std::vector<CoveredLine> coverage;
};

TestReport runTests(const ProgramFile& files);

}  // namespace inkey::web
