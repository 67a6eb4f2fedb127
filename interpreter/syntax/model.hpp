#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace inkey::syntax {

/// Which Spectrum runs a program. `automatic` is a 48K until it is given a program that uses 128 BASIC.
enum class Model { automatic, spectrum48, spectrum128 };

constexpr std::array<std::pair<std::string_view, Model>, 3> kModelNames = {
    {{"auto", Model::automatic}, {"48", Model::spectrum48}, {"128", Model::spectrum128}}};

}  // namespace inkey::syntax
