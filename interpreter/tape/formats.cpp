#include "interpreter/tape/formats.hpp"

#include <algorithm>

#include "interpreter/tape/file_names.hpp"

namespace inkey::tape {

const Format& formatOf(const std::filesystem::path& name) {
    static constexpr Format kUnknown;
    const auto row = std::ranges::find(kFormats, extensionOf(name), &Format::extension);
    return row == kFormats.end() ? kUnknown : *row;
}

std::string listFormats(const std::function<bool(const Format&)>& isWanted) {
    std::string list;
    for (const Format& format : kFormats)
        if (isWanted(format)) list.append(list.empty() ? "" : ", ").append(format.extension);
    const std::size_t last = list.rfind(',');
    return last == std::string::npos ? list : list.replace(last, 1, " or");
}

std::string listFormats(Format::Holds holds) {
    return listFormats([&](const Format& format) { return format.holds == holds; });
}

}  // namespace inkey::tape
