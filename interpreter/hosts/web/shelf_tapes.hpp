// SAVE and LOAD, on tapes that the page keeps.
#pragma once

#include <functional>
#include <vector>

#include "interpreter/hosts/web/program_file.hpp"
#include "interpreter/tape/tape_store.hpp"

namespace inkey::web {

struct SavedTape {
    Bytes name;   ///< In the Spectrum's codes.
    Bytes bytes;  ///< Of a .tap.
};

struct Shelf {
    std::function<std::vector<SavedTape>()> tapes;  ///< The one that was saved last comes last.
    std::function<void(const SavedTape&)> keep;     ///< In place of any of that name.
};

tape::MemoryTapes inMemory(const std::vector<SavedTape>& saved, const tape::TapeStore* beneath = nullptr);

/// It looks at the shelf afresh each time, since another tab may have saved.
class ShelfTapes final : public tape::TapeStore {
public:
    /// What it lacks it looks for in `beneath`, if given.
    explicit ShelfTapes(Shelf shelf, const tape::TapeStore* beneath = nullptr)
        : shelf_(std::move(shelf)), beneath_(beneath) {}

    void save(std::string_view spectrumName, const tape::Tape& saved) override;
    std::optional<tape::Tape> find(const tape::Header& wanted) const override;
    tape::Tape savedAs(std::string_view name) const override { return inMemory(shelf_.tapes()).savedAs(name); }
    std::string describeSearch(const tape::Header& wanted) const override;

private:
    Shelf shelf_;
    const tape::TapeStore* beneath_;
};

}  // namespace inkey::web
