#include "interpreter/hosts/web/shelf_tapes.hpp"

#include <stdexcept>

#include "interpreter/tape/tape_file.hpp"

namespace inkey::web {

tape::MemoryTapes inMemory(const std::vector<SavedTape>& saved, const tape::TapeStore* beneath) {
    tape::MemoryTapes tapes(beneath);
    for (const SavedTape& each : saved) {
        const tape::Tape blocks = tape::decodeTape(each.bytes.data).tape;
        if (!blocks.empty()) tapes.save(each.name.data, blocks);
    }
    return tapes;
}

void ShelfTapes::save(std::string_view spectrumName, const tape::Tape& saved) {
    const std::string name(tape::trimmedName(spectrumName));
    tape::Tape blocks;
    for (const SavedTape& each : shelf_.tapes())
        if (each.name.data == name) blocks = tape::decodeTape(each.bytes.data).tape;
    tape::recordOn(blocks, saved);
    try {
        shelf_.keep({{name}, {tape::encodeTape(blocks)}});
    } catch (const std::length_error& tooLong) {
        throw std::runtime_error(tooLong.what());
    }
}

std::optional<tape::Tape> ShelfTapes::find(const tape::Header& wanted) const {
    return inMemory(shelf_.tapes(), beneath_).find(wanted);
}

std::string ShelfTapes::describeSearch(const tape::Header& wanted) const {
    return (beneath_ ? beneath_->describeSearch(wanted) + ", and" : tape::describeHeader(wanted)) +
           " among what this program has saved in this browser";
}

}  // namespace inkey::web
