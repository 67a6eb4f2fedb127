#include "interpreter/page/page.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "interpreter/driver/choices.hpp"
#include "interpreter/tape/file_names.hpp"
#include "screen/display/base64.hpp"

namespace inkey::page {
namespace {

using convert::Converted;
using driver::nameOf;

constexpr std::string_view kProgramMarker = "<!--program-->";

/// screen/web/player/main.ts reads it. Whatever is the author's own is in base 64, so that it is never markup.
std::string programAsJson(const std::string& name, std::string_view bytes, const source::LoadOptions& options) {
    return fmt::format(R"({{"name":"{}","bytes":"{}","dialect":"{}","escapes":"{}","model":"{}"}})",
                       screen::encodeBase64(name), screen::encodeBase64(bytes),
                       options.dialect ? nameOf(*options.dialect, driver::kDialectNames) : "auto",
                       options.escapes ? nameOf(*options.escapes, driver::kEscapesNames) : "auto",
                       nameOf(options.model, syntax::kModelNames));
}

}  // namespace

bool isPageName(const std::filesystem::path& name) {
    const std::string extension = tape::extensionOf(name);
    return extension == ".html" || extension == ".htm";
}

Converted convertToPage(const source::Contents& contents, std::string_view pageTemplate,
                        const convert::ConvertOptions& options) {
    const std::size_t marker = pageTemplate.find(kProgramMarker);
    if (marker == std::string_view::npos)
        throw std::runtime_error("the template of a page is damaged: `./setup web` makes it again");
    if (options.replacesInput)
        return {
            .diagnostics = {{.file = contents.name, .message = "this is the input: give the page another name"}}};
    const source::Loaded loaded = source::loadChosen(contents, options.load);
    if (!loaded.ok()) return {.diagnostics = loaded.diagnostics};

    // A page has none of the libraries that read archives and snapshots, so it is given text or a plain tape.
    const source::Medium& medium = *source::choose(contents, options.load.tapeProgram).medium;
    const bool isTape = medium.tape || medium.snapshot || options.screen || !options.code.empty();
    const bool isAsWritten = !isTape && !options.renumber && !options.autostart;
    const std::string name = std::filesystem::path(medium.ownName).stem().string() + (isTape ? ".tap" : ".bas");
    Converted converted =
        isAsWritten ? Converted{medium.bytes, loaded.diagnostics} : convertContents(contents, name, options);
    if (hasErrors(converted.diagnostics)) return converted;

    const source::LoadOptions reading{.dialect = loaded.program.program.dialect,
                                      .escapes = isAsWritten ? options.load.escapes : std::nullopt,
                                      .model = loaded.program.model};
    std::string page(pageTemplate);
    page.replace(marker, kProgramMarker.size(), programAsJson(name, converted.bytes, reading));
    return {std::move(page), std::move(converted.diagnostics)};
}

}  // namespace inkey::page
