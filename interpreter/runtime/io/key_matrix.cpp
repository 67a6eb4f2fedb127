#include "interpreter/runtime/io/key_matrix.hpp"

#include <array>
#include <bit>
#include <string_view>

#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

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
            if (layer.keys[at] != '\3') table[syntax::byteOf(layer.keys[at])] = KeyMatrix{1} << at | layer.shift;
    return table;
}();

}  // namespace

KeyMatrix matrixOf(const std::vector<screen::Key>& keys) {
    KeyMatrix matrix = 0;
    for (const screen::Key key : keys) matrix |= kMatrixOfKey[key];
    return matrix;
}

std::optional<screen::Key> soleKey(const std::vector<screen::Key>& keys) {
    std::optional<screen::Key> sole;
    for (const screen::Key key : keys) {
        if (key == screen::key::kCapsShift || key == screen::key::kSymbolShift) continue;
        if (sole) return std::nullopt;
        sole = key;
    }
    return sole;
}

int keyCap(screen::Key key) {
    const KeyMatrix unshifted = kMatrixOfKey[key] & ~(kCapsShiftBit | kSymbolShiftBit);
    return unshifted == 0 ? 0 : syntax::toUpper(kLayers[0].keys[std::countr_zero(unshifted)]);
}

}  // namespace inkey::runtime
