#include "interpreter/source/load.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/source/encoding.hpp"
#include "interpreter/source/model.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/source/text_reader.hpp"
#include "interpreter/tape/tape_file.hpp"

namespace inkey::source {
namespace {

Loaded loadText(std::string_view bytes, std::string_view fileName, const LoadOptions& options) {
    std::optional<std::string> text = decodeText(bytes);
    if (!text) return refusal(fileName, "this is a binary file, not BASIC text or a .tap or .tzx tape");
    if (text->find_first_not_of(" \t\n") == std::string::npos) return refusal(fileName, "the file is empty");
    if (static_cast<std::size_t>(std::ranges::count(*text, '\n')) >= kMaxFileLines)
        return refusal(fileName, fmt::format("the file has too many lines: the limit is {}", kMaxFileLines));
    return readText(SourceMap(std::string(fileName), std::move(*text)), options);
}

}  // namespace

Loaded refusal(std::string_view fileName, std::string cause) {
    return {.diagnostics = {{.file = std::string(fileName), .message = std::move(cause)}},
            .source = SourceMap(std::string(fileName))};
}

Loaded loadBytes(std::string_view bytes, std::string_view fileName, const LoadOptions& options) {
    if (bytes.empty()) return refusal(fileName, "the file is empty");
    if (bytes.size() > kMaxFileSize)
        return refusal(fileName, fmt::format("the file is too big: the limit is {} MiB", kMaxFileSize >> 20));
    Loaded loaded = tape::tapeFormatOfBytes(bytes) || tape::tapeFormatOfName(fileName)
                        ? loadFromTape(tape::decodeTape(bytes), fileName, options.tapeProgram)
                        : loadText(bytes, fileName, options);
    applyModel(loaded, options.model);
    return loaded;
}

}  // namespace inkey::source
