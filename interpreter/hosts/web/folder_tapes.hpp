// What a program can LOAD from among its own files.
#pragma once

#include "interpreter/hosts/web/program_file.hpp"
#include "interpreter/tape/tape_store.hpp"

namespace inkey::web {

/// The files of one folder. It is only read.
class FolderTapes final : public tape::TapeStore {
public:
    FolderTapes(ProgramFile files, std::filesystem::path folder)
        : files_(std::move(files)), folder_(std::move(folder)) {}
    explicit FolderTapes(const ProgramFile& file) : FolderTapes(file, folderOf(file.name)) {}

    std::optional<tape::FoundTape> search(const tape::Header& wanted) const;

    void save(std::string_view /*spectrumName*/, const tape::Tape& /*saved*/) override {}
    std::optional<tape::Tape> find(const tape::Header& wanted) const override;
    tape::Tape savedAs(std::string_view /*spectrumName*/) const override { return {}; }
    std::string describeSearch(const tape::Header& wanted) const override;

private:
    ProgramFile files_;
    std::filesystem::path folder_;
};

}  // namespace inkey::web
