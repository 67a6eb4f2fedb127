// The one rule for every output: it never replaces an input, another output, or a program, tape, snapshot, archive,
// script or golden that is not the kind of thing that it writes.
#pragma once

#include <filesystem>
#include <vector>

namespace inkey::system {

enum class FileKind {
    other,
    printout,  ///< Only of an output: the printer's text, which may replace a listing of an input.
    program,
    tape,
    snapshot,
    archive,
    script,
    golden,
};

struct Output {
    std::filesystem::path path;  ///< Empty if it is not wanted.
    FileKind kind = FileKind::other;
};

/// To be called before the work is done, so that none is lost. Throws FileError.
void checkOutputs(const std::vector<Output>& outputs, const std::vector<std::filesystem::path>& inputs);

}  // namespace inkey::system
