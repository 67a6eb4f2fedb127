// Typed lines are in a recovery file until they are saved. If they leave memory first, for whatever reason, the
// file stays. So nothing has to foresee NEW, LOAD, a crash or a closed window.
#pragma once

#include <set>
#include <string>
#include <utility>

#include "interpreter/live/program_files.hpp"

namespace inkey::live {

class UnsavedLines {
public:
    /// With no files nothing is kept, and so no line counts as unsaved.
    explicit UnsavedLines(ProgramFiles* files) : files_(files) {}

    bool empty() const { return lines_.empty(); }
    /// The name of the file that holds them; empty if it could not be written.
    const std::string& file() const { return file_; }

    /// These give what the person should be told, if anything. This is for a change that they have typed.
    std::string noteEdit(const syntax::Program& before, const syntax::Program& after);
    /// For the program as a command has left it, which may have saved it or done away with lines.
    std::string noteCommand(const syntax::Program& program);
    void noteSaved();

private:
    using Lines = std::set<std::pair<int, std::string>>;

    static Lines linesOf(const syntax::Program& program);

    ProgramFiles* files_;
    Lines lines_;
    std::string file_;
    int programsSaved_ = 0;
};

}  // namespace inkey::live
