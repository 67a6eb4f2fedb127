#include "interpreter/hosts/web/conversions.hpp"

#include "interpreter/source/encoding.hpp"
#include "interpreter/tape/formats.hpp"
#include "interpreter/tools/page/page.hpp"

namespace inkey::web {
namespace {

Converted checked(convert::Converted converted) {
    requireNoErrors(converted.diagnostics);
    return {{std::move(converted.bytes)}, format(converted.diagnostics)};
}

}  // namespace

std::string formatsThatOpen() {
    return tape::listFormats(
        [](const auto& each) { return each.holdsProgram() && each.reader == tape::Format::Reader::core; });
}

Converted asText(const NamedFile& file) {
    const source::Contents contents = source::readContents(file.bytes.data, file.name);
    const source::Medium& medium = contents.media.front();
    if (!medium.tape && medium.fault.empty())
        if (std::optional<std::string> text = source::decodeText(medium.bytes)) return {{*std::move(text)}};
    return checked(convert::convertContents(contents, "-"));
}

Converted asTape(const ProgramFile& file) {
    const std::filesystem::path name = std::filesystem::path(file.name).replace_extension(".tap");
    return checked(convert::convertBytes(file.bytes.data, file.name, name, {.load = loadOptionsOf(file)}));
}

Converted asPage(const ProgramFile& file, const std::string& pageTemplate) {
    const source::Contents contents = source::readContents(file.bytes.data, file.name);
    return checked(page::convertToPage(contents, pageTemplate, {.load = loadOptionsOf(file)}));
}

}  // namespace inkey::web
