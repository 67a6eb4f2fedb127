// The files that SAVE writes and LOAD reads.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/hosts/system/tape_search.hpp"
#include "interpreter/hosts/system/writing.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/tape/tape_store.hpp"

namespace inkey::system {

/// SAVE writes to one folder. LOAD looks there and beside the program, as `searchForTape` says. It remembers what
/// has been in memory, so that it can tell `writeFile` which save is a later edition of which.
class TapeFolder final : public tape::TapeStore {
public:
    explicit TapeFolder(TapePlaces places);
    explicit TapeFolder(std::filesystem::path folder, std::filesystem::path programFile = {},
                        std::string program = {})
        : TapeFolder(TapePlaces{std::move(folder), std::move(programFile), std::move(program)}) {}

    /// A program whose name ends in .bas is saved as text.
    void save(std::string_view spectrumName, const tape::Tape& saved) override;
    /// The name may be of any length. The text has the comments and the directives of the one that the program came
    /// from. Gives a notice for the user, or nothing. Throws FileError.
    std::string saveText(std::string_view spectrumName, tape::LoadedProgram program);

    std::optional<tape::Tape> find(const tape::Header& wanted) const override;
    tape::Tape savedAs(std::string_view spectrumName) const override;
    std::string describeSearch(const tape::Header& wanted) const override;

    /// To be told of the program in memory whenever a run or a command ends. After an empty one, the next is new.
    void follow(const syntax::Program& program);
    /// The file has been loaded afresh, and nothing has been typed since.
    void forget() {
        hasPrompted_ = false;
        game_ = places_.programFile;
        editions_.clear();
    }

    /// Hears the notices of `save`, which may be empty.
    std::function<void(std::string_view)> onNotice = complain;

private:
    /// Gives the bytes that the file has now.
    std::string prepareToSave(const std::filesystem::path& path) const;
    Maker makerOf(tape::Header::Kind kind) const;
    bool isEarlierEdition(const source::Loaded& old, const syntax::Program& program) const;
    void takeInHand(const tape::Tape& blocks) const;

    TapePlaces places_;
    /// Once there has been a prompt, the program may have lines that its file lacks.
    bool hasPrompted_ = places_.programFile.empty();
    // A LOAD changes these.
    mutable std::filesystem::path game_ = places_.programFile;
    mutable std::set<std::size_t> editions_;  ///< Digests of the lines that the program has had.
    mutable std::set<std::size_t> inHand_;    ///< Digests of the arrays and the code that it has loaded or saved.
};

}  // namespace inkey::system
