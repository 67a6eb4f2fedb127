#include "interpreter/hosts/web/opening.hpp"

#include <fmt/format.h>

#include "interpreter/convert/convert.hpp"
#include "interpreter/convert/release.hpp"
#include "interpreter/driver/user_error.hpp"
#include "interpreter/source/directives.hpp"
#include "interpreter/source/encoding.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/tape/file_names.hpp"
#include "interpreter/tape/formats.hpp"
#include "screen/display/font.hpp"

namespace inkey::web {
namespace {

[[noreturn]] void refuseFile(const NamedFile& file, std::string_view cause) {
    throw driver::UserError(fmt::format("{}: {}", file.name, cause));
}

bool canOpen(const tape::Format& format) {
    return format.holdsProgram() && (format.reader == tape::Format::Reader::core || format.id == tape::Format::zip);
}

convert::Converted convertedTo(std::string_view name, const source::Contents& contents,
                               const convert::ConvertOptions& options) {
    convert::Converted converted = convert::convertContents(contents, name, options);
    requireNoErrors(converted.diagnostics);
    return converted;
}

Opened listingOf(const source::Contents& contents) {
    convert::Converted converted = convertedTo("-", contents, {});
    return {.text = std::move(converted.bytes), .warnings = format(converted.diagnostics)};
}

/// A loader sets the scene and loads, and the last thing that it loads is the next program.
bool isLoader(const std::string& listing) {
    const std::string lines = listing.substr(0, listing.find(source::directive::kBlock));
    const std::size_t last = lines.rfind("LOAD \"");
    const auto has = [&](std::string_view word) { return lines.find(word) != std::string::npos; };
    return last != std::string::npos &&
           lines.find_first_not_of(" \n", lines.find('"', last + 6) + 1) == lines.npos &&
           std::ranges::none_of(std::array{"IF ", "READ ", "INPUT ", "USR "}, has);
}

/// A block of code as a file, and the directive that puts it in place.
void addPart(Opened& game, const tape::Header& header, const std::string& bytes, const std::string& loader) {
    constexpr std::size_t kFontSize = 768;
    constexpr std::size_t kBelowFont = 256;
    using namespace source::directive;
    const bool isScreen = tape::Part{.address = header.start, .bytes = bytes}.isScreen();
    const bool isUdgs = header.start == tape::kUsualRamtop + 1 && bytes.size() % 8 == 0;
    const bool isFont = bytes.size() == kFontSize &&
                        loader.find(convert::pokesOfChars(header.start - kBelowFont)) != std::string::npos;
    const std::string name = isScreen ? "screen.scr"
                             : isUdgs ? "udgs.bin"
                                      : fmt::format("{}-{}.bin", isFont ? "font" : "code", header.start);
    game.text += isScreen || isUdgs ? fmt::format("{} \"{}\"\n", isScreen ? kScreen : kUdgs, name)
                                    : fmt::format("{} \"{}\"@{}\n", isFont ? kFont : kCode, name, header.start);
    game.others.push_back({name, {bytes}});
}

/// A release starts at a last line that undoes its loader's POKE, and goes on to the game only if there was one.
std::string withoutLoadersLine(std::string listing) {
    constexpr std::string_view kUndoing = " IF PEEK 23739=111 THEN POKE 23739,244: GO TO ";
    const std::size_t found = listing.rfind(kUndoing);
    const std::size_t start = listing.find(source::directive::kAutostart);
    if (found == std::string::npos || start > found) return listing;
    const std::size_t row = listing.rfind('\n', found);
    const std::size_t end = listing.find('\n', found);
    const std::string target = listing.substr(found + kUndoing.size(), end - found - kUndoing.size());
    listing.erase(row, end - row);
    return listing.replace(start, listing.find('\n', start) - start,
                           fmt::format("{} {}", source::directive::kAutostart, target));
}

Opened openTape(source::Contents contents) {
    Opened whole = listingOf(contents);
    const tape::Tape blocks = contents.media[0].tape->tape;
    const std::vector<source::ProgramEntry> programs = source::programsOn(blocks);
    if (programs.size() < 2 || !isLoader(whole.text)) return whole;
    Opened game;
    for (std::size_t at = programs[0].block + 2; at < programs[1].block; at += 2) {
        const std::optional<tape::Header> header = tape::readHeader(blocks[at]);
        if (!header || header->kind != tape::Header::Kind::code) return whole;
        addPart(game, *header, blocks[at + 1].data, whole.text);
    }
    contents.media[0].tape->tape.assign(blocks.begin() + static_cast<std::ptrdiff_t>(programs[1].block),
                                        blocks.end());
    game.text += withoutLoadersLine(listingOf(contents).text);
    const ProgramFile trial{.name = "game.bas", .bytes = {game.text}, .others = game.others};
    return source::loadChosen(contentsOf(trial), {}).ok() ? game : whole;
}

/// By way of a tape, whose loader brings in the memory above RAMTOP. The page keeps the snapshot for the rest.
Opened openSnapshot(const source::Contents& contents) {
    const std::string name = std::filesystem::path(contents.name).replace_extension(".tap").string();
    return openTape(source::readContents(convertedTo(name, contents, {.loadsUnattended = true}).bytes, name));
}

}  // namespace

std::string formatsThatOpen() { return tape::listFormats(canOpen); }

std::optional<std::string> textIn(const Bytes& bytes) { return source::decodeText(bytes.data); }

Bytes usualFont() { return {{screen::builtInFont().begin(), screen::builtInFont().end()}}; }

Opened openProgram(const NamedFile& file) {
    const tape::Format& format = tape::formatOf(file.name);
    if (format.holdsProgram() && !canOpen(format))
        refuseFile(file, fmt::format("the playground cannot read a {}. `inkey convert` makes a .tap of it",
                                     format.extension));
    const source::Contents contents = contentsOf({file.name, file.bytes});
    const source::Medium& medium = contents.media.front();
    if (medium.snapshot) return openSnapshot(contents);
    if (medium.tape) return openTape(contents);
    if (!medium.fault.empty()) refuseFile(file, medium.fault);
    if (!format.refusal.empty()) refuseFile(file, format.refusal);
    const std::optional<std::string> text = textIn(file.bytes);
    if (!text) refuseFile(file, "this is not a program. The playground opens " + formatsThatOpen());
    if (text->size() > kLongestListing)
        refuseFile(file, fmt::format("this is too long for a program: the limit is {} MiB", kLongestListing >> 20));
    if (format.id != tape::Format::bas && !source::isListing(*text))
        refuseFile(file, "this text is not a BASIC program that runs. To open it anyway, name it as a .bas");
    return {*text};
}

}  // namespace inkey::web
