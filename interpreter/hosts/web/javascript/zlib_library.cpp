// Emscripten has no zlib, so the page unpacks.
#include "interpreter/hosts/web/javascript/values.hpp"

namespace inkey::web {

std::optional<std::string> inflated(std::string_view packed, std::size_t limit) {
    const auto bytes =
        emscripten::val::module_property("inflate")(toJavaScript(Bytes{std::string(packed)}), limit + 1)
            .as<std::string>();
    return bytes.size() > limit ? std::nullopt : std::optional(bytes);
}

}  // namespace inkey::web
