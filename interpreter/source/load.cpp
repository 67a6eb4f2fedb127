#include "interpreter/source/load.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "interpreter/source/encoding.hpp"
#include "interpreter/source/files.hpp"
#include "interpreter/source/tape_file.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/source/text_reader.hpp"

namespace inkey::source {
namespace {

Loaded refusal(std::string_view fileName, std::string cause) {
    return {.diagnostics = {{.file = std::string(fileName), .message = std::move(cause)}},
            .source = SourceMap(std::string(fileName))};
}

Loaded loadText(std::string_view bytes, std::string_view fileName, const LoadOptions& options) {
    std::optional<std::string> text = decodeText(bytes);
    if (!text) return refusal(fileName, "this is a binary file, not BASIC text or a .tap or .tzx tape");
    if (text->find_first_not_of(" \t\n") == std::string::npos) return refusal(fileName, "the file is empty");
    if (static_cast<std::size_t>(std::ranges::count(*text, '\n')) >= kMaxFileLines)
        return refusal(fileName, fmt::format("the file has too many lines: the limit is {}", kMaxFileLines));
    return readText(SourceMap(std::string(fileName), std::move(*text)), options);
}

}  // namespace

Loaded loadFile(const std::filesystem::path& path, const LoadOptions& options) {
    const std::string name(path == "-" ? kStandardInputName : path.native());
    try {
        return loadBytes(path == "-" ? readStandardInput() : readFile(path), name, options);
    } catch (const FileError& error) {
        return refusal(name, error.cause());
    }
}

Loaded loadBytes(std::string_view bytes, std::string_view fileName, const LoadOptions& options) {
    if (bytes.empty()) return refusal(fileName, "the file is empty");
    if (bytes.size() > kMaxFileSize)
        return refusal(fileName, fmt::format("the file is too big: the limit is {} MiB", kMaxFileSize >> 20));
    if (tapeFormatOfBytes(bytes) || tapeFormatOfName(fileName))
        return loadFromTape(decodeTape(bytes), fileName, options.tapeProgram);
    return loadText(bytes, fileName, options);
}

}  // namespace inkey::source
