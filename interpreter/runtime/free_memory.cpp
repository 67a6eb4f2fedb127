#include "interpreter/runtime/free_memory.hpp"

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

}  // namespace inkey::runtime
