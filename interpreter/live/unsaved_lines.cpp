#include "interpreter/live/unsaved_lines.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace inkey::live {

std::string UnsavedLines::noteEdit(const syntax::Program& before, const syntax::Program& after) {
    if (files_ == nullptr) return {};
    Lines unsaved = linesOf(after);
    for (const auto& line : linesOf(before))
        if (!lines_.contains(line)) unsaved.erase(line);
    lines_ = std::move(unsaved);
    try {
        if (empty())
            noteSaved();
        else
            file_ = files_->writeRecovery(after);
        return {};
    } catch (const std::runtime_error& error) {
        file_.clear();
        return fmt::format("No copy of your lines can be kept: {}", error.what());
    }
}

std::string UnsavedLines::noteCommand(const syntax::Program& program) {
    if (files_ == nullptr) return {};
    const bool wasSaved = std::exchange(programsSaved_, files_->programsSaved()) != files_->programsSaved();
    const Lines present = linesOf(program);
    // If lines have gone there is no telling whether the SAVE came first.
    if (std::erase_if(lines_, [&](const auto& line) { return !present.contains(line); }) == 0) {
        if (wasSaved) noteSaved();
        return {};
    }
    files_->leaveRecovery();
    return file_.empty() ? "" : fmt::format("The lines that you had not saved are in {}.", file_);
}

void UnsavedLines::noteSaved() {
    lines_.clear();
    files_->removeRecovery();
}

UnsavedLines::Lines UnsavedLines::linesOf(const syntax::Program& program) {
    Lines lines;
    for (const syntax::Line& line : program.lines) lines.emplace(line.number, line.text);
    return lines;
}

}  // namespace inkey::live
