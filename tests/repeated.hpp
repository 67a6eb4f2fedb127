#pragma once

#include <string>
#include <string_view>

namespace inkey::tests {

inline std::string repeated(std::string_view text, std::size_t count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

}  // namespace inkey::tests
