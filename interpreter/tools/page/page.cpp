#include "interpreter/tools/page/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "interpreter/driver/choices.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/page/identity.hpp"
#include "interpreter/tools/page/packed_snapshot.hpp"
#include "screen/display/base64.hpp"

namespace inkey::page {
namespace {

using convert::Converted;
using driver::nameOf;

constexpr std::string_view kProgramMarker = "<!--program-->";

/// screen/web/player/main.ts reads it. Whatever is the author's own is in base 64, so that it is never markup.
std::string programAsJson(const std::string& name, std::string_view bytes, const source::LoadOptions& options,
                          const Identity& identity) {
    return fmt::format(R"({{"name":"{}","bytes":"{}","dialect":"{}","escapes":"{}","model":"{}",)"
                       R"("game":"{}","traits":[{}],"content":[{}]}})",
                       screen::encodeBase64(name), screen::encodeBase64(bytes),
                       options.dialect ? nameOf(*options.dialect, driver::kDialectNames) : "auto",
                       options.escapes ? nameOf(*options.escapes, driver::kEscapesNames) : "auto",
                       nameOf(options.model, syntax::kModelNames), screen::encodeBase64(identity.declared),
                       fmt::join(identity.traits, ","), fmt::join(identity.content, ","));
}

/// How a page carries its program. It has none of the libraries that read archives and emulators' files.
enum class Form { textAsWritten, text, tape, snapshot };

Form formFor(const source::Medium& medium, const source::Loaded& loaded, const convert::ConvertOptions& options,
             bool loadsFiles) {
    const bool isChanged = options.renumber || options.autostart;
    if (medium.tape || options.rewrite || options.screen || !options.code.empty()) return Form::tape;
    if (medium.snapshot) return isChanged ? Form::tape : Form::snapshot;
    if (loadsFiles || !loaded.program.preload.parts.empty()) return Form::tape;
    return isChanged || !loaded.otherFiles.empty() ? Form::text : Form::textAsWritten;
}

std::string extensionOf(Form form) {
    return std::string(form == Form::snapshot ? kPackedSnapshotExtension : form == Form::tape ? ".tap" : ".bas");
}

}  // namespace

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

    const source::Medium& medium = *source::choose(contents, options.load.tapeProgram).medium;
    std::vector<convert::Part> noParts;
    const convert::LoadedFiles gathered =
        convert::gatherFiles(loaded, loaded.program.restOfTape, noParts, options.findFile);
    const Form form = formFor(medium, loaded, options, !gathered.files.empty());
    const std::string name = std::filesystem::path(medium.ownName).stem().string() + extensionOf(form);
    Converted converted{.diagnostics = loaded.diagnostics};
    if (form == Form::text || form == Form::tape) {
        converted = convertContents(contents, name, options);
    } else {
        converted.bytes = form == Form::snapshot ? pack(*medium.snapshot) : medium.bytes;
        if (const std::size_t others = contents.media.size() - 1; others > 0)
            converted.diagnostics.push_back(
                {source::Severity::warning, medium.name, 0, 0,
                 "only this is in the page, and not the archive's " + syntax::counted(others, "other file")});
    }
    if (form != Form::tape)
        converted.diagnostics.insert(converted.diagnostics.end(), gathered.diagnostics.begin(),
                                     gathered.diagnostics.end());
    if (form == Form::snapshot && !gathered.files.empty())
        converted.diagnostics.push_back(
            {.file = medium.name,
             .message =
                 fmt::format("it loads {}, which a page of a snapshot has no place for: give --autostart LINE",
                             gathered.files[0])});
    if (hasErrors(converted.diagnostics)) return {.diagnostics = std::move(converted.diagnostics)};

    const source::LoadOptions reading{.dialect = loaded.program.program.dialect,
                                      .escapes = form == Form::textAsWritten ? options.load.escapes : std::nullopt,
                                      .model = loaded.program.model};
    std::string page(pageTemplate);
    page.replace(marker, kProgramMarker.size(),
                 programAsJson(name, converted.bytes, reading, identityOf(medium, loaded)));
    std::vector<std::string> notes;
    for (const std::string& file : gathered.files) notes.push_back(convert::noteOfLoaded(file));
    return {std::move(page), std::move(converted.diagnostics), std::move(notes)};
}

}  // namespace inkey::page
