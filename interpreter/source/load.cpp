#include "interpreter/source/load.hpp"

#include "interpreter/source/contents.hpp"

namespace inkey::source {

Loaded refusal(std::string_view fileName, std::string cause) {
    return {.diagnostics = {{.file = std::string(fileName), .message = std::move(cause)}},
            .source = SourceMap(std::string(fileName))};
}

Loaded loadBytes(std::string_view bytes, std::string_view fileName, const LoadOptions& options) {
    return loadChosen(readContents(bytes, fileName), options);
}

}  // namespace inkey::source
