#include "interpreter/runtime/basic/free_memory.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace inkey::runtime {

void failForMemory(const Machine& machine, std::size_t bytes, const char* what) {
    const std::int64_t free = std::max<std::int64_t>(freeBytes(machine), 0);
    fail(ReportCode::outOfMemory,
         machine.settings.limitTo48K
             ? fmt::format("{} needs {} bytes, and a 48K Spectrum has {} left (--no-48k-limit lifts the limit)",
                           what, bytes, free)
             : fmt::format("{} needs {} bytes, and {} are left of inkey's {} MiB", what, bytes, free,
                           kLargeMemory >> 20));
}

void failForLength(std::size_t length) {
    fail(ReportCode::outOfMemory,
         fmt::format("a string holds at most {} characters, not {}", kLongestString, length));
}

void leaveStray(Machine& machine, Stray stray) {
    Strays& strays = machine.workspace.strays;
    if (std::exchange(strays.owner, machine.statements) != machine.statements) strays.entries.clear();
    requireMemory(machine, strays.entries.size() * kStackedBytes, "what STR$ and SCREEN$ have left behind");
    strays.entries.push_back(std::move(stray));
    ++strays.height;
}

std::vector<Stray> takeStrays(Machine& machine, std::size_t height) {
    Strays& strays = machine.workspace.strays;
    const std::size_t count = std::min(std::exchange(strays.height, height) - height, strays.entries.size());
    const auto first = std::prev(strays.entries.end(), static_cast<std::ptrdiff_t>(count));
    std::vector<Stray> taken(std::make_move_iterator(first), std::make_move_iterator(strays.entries.end()));
    strays.entries.erase(first, strays.entries.end());
    return taken;
}

}  // namespace inkey::runtime
