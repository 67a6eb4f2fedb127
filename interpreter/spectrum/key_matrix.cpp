#include "interpreter/spectrum/key_matrix.hpp"

#include <array>
#include <bit>
#include <string_view>

namespace inkey::spectrum {
namespace {

/// One bit a key, in the order of the ports.
using KeyMatrix = std::uint64_t;

constexpr KeyMatrix kCapsShiftBit = KeyMatrix{1} << 0;
constexpr KeyMatrix kSymbolShiftBit = KeyMatrix{1} << 36;

struct Layer {
    std::string_view keys;  ///< In matrix order, with \3 where the layer types nothing.
    KeyMatrix shift;
};

// The last layer needs extended mode on a Spectrum, but is one key on a PC.
constexpr std::array kLayers = {
    Layer{"\1zxcvasdfgqwert1234509876poiuy\rlkjh \2mnb", 0},
    Layer{"\3ZXCVASDFGQWERT\7\6\3\3\10\14\3\11\13\12POIUY\3LKJH\3\3MNB", kCapsShiftBit},
    Layer{"\3:`?/\3\3\3\3\3\3\3\3<>!@#$%_)('&\";\3\3\3\3=+-^\3\3.,*", kSymbolShiftBit},
    Layer{"\3\3\3\3\3~|\\{}\3\3\3\3\3\3\3\3\3\3\3\3\3\3\3\177\3\3][", kSymbolShiftBit},
};

constexpr std::array<KeyMatrix, 256> kMatrixOfKey = [] {
    std::array<KeyMatrix, 256> table{};
    for (const Layer& layer : kLayers)
        for (std::size_t at = 0; at < layer.keys.size(); ++at)
            if (layer.keys[at] != '\3')
                table[static_cast<screen::Key>(layer.keys[at])] = KeyMatrix{1} << at | layer.shift;
    return table;
}();

}  // namespace

int Keys::halfRows(int selection) const {
    constexpr int kKeysInRow = 5;
    KeyMatrix matrix = 0;
    for (const screen::Key key : down) matrix |= kMatrixOfKey[key];
    KeyMatrix pressed = 0;
    for (int row = 0; row < 8; ++row)
        if ((selection >> row & 1) == 0) pressed |= matrix >> kKeysInRow * row;
    return static_cast<int>(~pressed & 0x1F);
}

screen::Key unshifted(screen::Key key) {
    const KeyMatrix bare = kMatrixOfKey[key] & ~(kCapsShiftBit | kSymbolShiftBit);
    return bare == 0 ? 0 : kLayers[0].keys[std::countr_zero(bare)];
}

}  // namespace inkey::spectrum
