#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace inkey::syntax {

/// Which Spectrum runs a program. `automatic` is a 48K until it is given a program that uses 128 BASIC.
/// `issue2` is an early 48K, whose keys IN reads with bit 6 set.
enum class Model { automatic, spectrum48, spectrum128, issue2 };

constexpr bool is48K(Model model) { return model == Model::spectrum48 || model == Model::issue2; }

constexpr std::array<std::pair<std::string_view, Model>, 4> kModelNames = {{{"auto", Model::automatic},
                                                                            {"48", Model::spectrum48},
                                                                            {"128", Model::spectrum128},
                                                                            {"issue2", Model::issue2}}};

}  // namespace inkey::syntax
