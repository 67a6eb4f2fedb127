// The files that SAVE writes and LOAD reads.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "interpreter/tape/tape_store.hpp"

namespace inkey::system {

/// Looks for NAME.tap and NAME.tzx, for a program also NAME.bas, and then through the folder's other tapes.
class TapeFolder final : public tape::TapeStore {
public:
    /// `protectedFile` is the running program's source, which no SAVE replaces.
    explicit TapeFolder(std::filesystem::path folder, std::filesystem::path protectedFile = {});

    void save(std::string_view spectrumName, const tape::Tape& tape) override;
    std::optional<tape::Tape> find(std::string_view spectrumName, tape::Header::Kind kind) const override;
    std::string describeSearch(std::string_view spectrumName, tape::Header::Kind kind) const override;

private:
    bool isProtected(const std::filesystem::path& path) const;
    std::vector<std::filesystem::path> tapesInOrder() const;

    std::filesystem::path folder_;
    std::filesystem::path protectedFile_;
    std::filesystem::path lastSaved_;
};

}  // namespace inkey::system
