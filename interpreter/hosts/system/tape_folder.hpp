// The files that SAVE writes and LOAD reads.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "interpreter/tape/loaded_program.hpp"
#include "interpreter/tape/tape_store.hpp"

namespace inkey::system {

/// SAVE writes to one folder. LOAD looks there and beside the program, as `searchForTape` says.
class TapeFolder final : public tape::TapeStore {
public:
    /// `programFile` is the running program's source, which no SAVE replaces.
    explicit TapeFolder(std::filesystem::path folder, std::filesystem::path programFile = {});

    /// A program whose name ends in .bas is saved as text.
    void save(std::string_view spectrumName, const tape::Tape& saved) override;
    /// The name may be of any length. It replaces only a listing with no comments, labels or notes to lose.
    /// Throws FileError.
    void saveText(std::string_view spectrumName, tape::LoadedProgram program);

    std::optional<tape::Tape> find(const tape::Header& wanted) const override;
    std::string describeSearch(const tape::Header& wanted) const override;

private:
    /// Gives the bytes that the file has now.
    std::string prepareToSave(const std::filesystem::path& path) const;

    std::filesystem::path folder_;
    std::filesystem::path programFile_;
    std::filesystem::path lastSaved_;
};

}  // namespace inkey::system
