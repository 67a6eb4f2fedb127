// What the prompt needs of a host that has files.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/source/load.hpp"

namespace inkey::live {

/// Names are as typed, in the Spectrum's codes. What cannot be done throws std::runtime_error.
class ProgramFiles {
public:
    virtual ~ProgramFiles() = default;

    /// As text.
    virtual void save(std::string_view name, const syntax::Program& program) = 0;
    /// The file of this name, or else the newer of its .bas and its .tap. Nothing if there is none.
    virtual std::optional<source::Loaded> load(std::string_view name, std::optional<syntax::Dialect> dialect) = 0;
    /// The program in memory is now another, and no later edition of the last.
    virtual void noteLoaded(const syntax::Program& program) = 0;
    /// What the person has yet to be told of a file that a SAVE has replaced, if anything.
    virtual std::string takeNotice() = 0;
    /// How many times BASIC's own SAVE has kept the program.
    virtual int programsSaved() const = 0;

    /// Brings the recovery file up to date, or starts one under a free name. Gives its name.
    virtual std::string writeRecovery(const syntax::Program& program) = 0;
    /// Each does nothing unless one has been started, and the next write starts another.
    virtual void removeRecovery() = 0;
    virtual void leaveRecovery() = 0;
};

}  // namespace inkey::live
