// The prompt's files, in the tape folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "interpreter/hosts/native/job.hpp"
#include "interpreter/live/workspace.hpp"

namespace inkey::native {

class PromptFiles final : public live::ProgramFiles {
public:
    /// Lines need no recovery file unless a person types them.
    PromptFiles(Job& job, bool keepsRecovery) : job_(job), keepsRecovery_(keepsRecovery) {}

    live::PromptOptions promptOptions() { return {this, job_.options().limitTo48K}; }
    /// The newest recovery file in the folder, or an empty name.
    std::string newestRecovery() const;
    /// Those that this run has written and not removed.
    const std::vector<std::filesystem::path>& recoveries() const { return recoveries_; }

    void save(std::string_view name, const syntax::Program& program) override;
    std::optional<source::Loaded> load(std::string_view name, std::optional<syntax::Dialect> dialect) override;
    void noteLoaded(const syntax::Program& program) override;
    std::string takeNotice() override { return job_.takeNotice(); }
    int programsSaved() const override { return job_.driver().programsSaved(); }
    std::string writeRecovery(const syntax::Program& program) override;
    void removeRecovery() override;
    void leaveRecovery() override { written_.clear(); }

private:
    std::filesystem::path freeRecovery() const;

    Job& job_;
    bool keepsRecovery_;
    std::vector<std::filesystem::path> recoveries_;
    std::string written_;  ///< What the last of them holds, for as long as it follows the program.
};

}  // namespace inkey::native
