#include "interpreter/tape/saved_variable.hpp"

#include <algorithm>

#include "interpreter/tape/bytes.hpp"

namespace inkey::tape {
namespace {

// The top three bits of a variable's first byte give its kind, and the rest its first letter.
constexpr int kStringBits = 0x40;
constexpr int kNumberBits = 0x60;
constexpr int kNumberArrayBits = 0x80;
constexpr int kLongNameBits = 0xA0;
constexpr int kCharacterArrayBits = 0xC0;
constexpr int kLoopBits = 0xE0;
constexpr int kLetterMask = 0x1F;
constexpr int kLastLetterBit = 0x80;
constexpr std::size_t kNumberSize = std::tuple_size_v<number::FiveBytes>;

std::string numberBytes(const SavedVariable& variable) {
    std::string bytes;
    for (const number::Number value : variable.numbers)
        for (const std::uint8_t byte : value.toBytes()) bytes += static_cast<char>(byte);
    return bytes;
}

std::string withLength(const std::string& bytes) { return wordBytes(bytes.size()) + bytes; }

std::string arrayBytes(const SavedVariable& array) {
    std::string bytes(1, static_cast<char>(array.sizes.size()));
    for (const int size : array.sizes) bytes += wordBytes(size);
    return withLength(bytes + numberBytes(array) + array.characters);
}

std::string encodeVariable(const SavedVariable& variable) {
    const auto first = [&](int kindBits) { return static_cast<char>(kindBits | (variable.name[0] & kLetterMask)); };
    switch (variable.kind) {
    case SavedVariable::Kind::string: return first(kStringBits) + withLength(variable.characters);
    case SavedVariable::Kind::numberArray: return first(kNumberArrayBits) + arrayBytes(variable);
    case SavedVariable::Kind::characterArray: return first(kCharacterArrayBits) + arrayBytes(variable);
    case SavedVariable::Kind::loop:
        return first(kLoopBits) + numberBytes(variable) + wordBytes(variable.loopLine) +
               static_cast<char>(variable.loopStatement);
    case SavedVariable::Kind::number: break;
    }
    if (variable.name.size() == 1) return first(kNumberBits) + numberBytes(variable);
    std::string name = first(kLongNameBits) + variable.name.substr(1);
    name.back() = static_cast<char>(name.back() | kLastLetterBit);
    return name + numberBytes(variable);
}

class VariableDecoder {
public:
    explicit VariableDecoder(std::string_view bytes) : rest_(bytes) {}

    std::optional<SavedVariable> decode() {
        const int first = takeByte();
        variable_.name = static_cast<char>(('a' - 1) | (first & kLetterMask));
        if (!syntax::isLetter(variable_.name[0])) return std::nullopt;
        switch (first & ~kLetterMask) {
        case kNumberBits: takeNumbers(1); break;
        case kLongNameBits: takeLongName(); break;
        case kLoopBits: takeLoop(); break;
        case kStringBits: takeString(); break;
        case kNumberArrayBits: takeArray(SavedVariable::Kind::numberArray); break;
        case kCharacterArrayBits: takeArray(SavedVariable::Kind::characterArray); break;
        default: sound_ = false;
        }
        return sound_ ? std::optional(std::move(variable_)) : std::nullopt;
    }

    std::string_view rest() const { return rest_; }

private:
    std::string_view take(std::size_t count) {
        sound_ = sound_ && count <= rest_.size();
        const std::string_view taken = rest_.substr(0, sound_ ? count : 0);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    int takeByte() {
        const std::string_view taken = take(1);
        return sound_ ? syntax::byteOf(taken[0]) : 0;
    }

    int takeWord() {
        const std::string_view taken = take(2);
        return sound_ ? wordAt(taken, 0) : 0;
    }

    void takeNumbers(std::size_t count) {
        for (; count > 0 && sound_; --count) {
            number::FiveBytes bytes{};
            std::ranges::copy(take(kNumberSize), bytes.begin());
            variable_.numbers.push_back(number::Number::fromBytes(bytes));
        }
    }

    void takeLongName() {
        for (int code = 0; sound_ && code < kLastLetterBit;) {
            code = takeByte();
            variable_.name += static_cast<char>(code & ~kLastLetterBit);
        }
        takeNumbers(1);
    }

    void takeLoop() {
        variable_.kind = SavedVariable::Kind::loop;
        takeNumbers(3);
        variable_.loopLine = takeWord();
        variable_.loopStatement = takeByte();
    }

    void takeString() {
        variable_.kind = SavedVariable::Kind::string;
        variable_.name += '$';
        variable_.characters = take(takeWord());
    }

    void takeArray(SavedVariable::Kind kind) {
        variable_.kind = kind;
        const std::size_t length = takeWord();
        const std::size_t before = rest_.size();
        std::size_t count = 1;
        for (int dimensions = takeByte(); dimensions > 0; --dimensions)
            count = std::min(count * variable_.sizes.emplace_back(takeWord()), length);
        if (kind == SavedVariable::Kind::numberArray) {
            takeNumbers(count);
        } else {
            variable_.name += '$';
            variable_.characters = take(count);
        }
        sound_ = sound_ && count > 0 && !variable_.sizes.empty() && before - rest_.size() == length;
    }

    std::string_view rest_;
    SavedVariable variable_;
    bool sound_ = true;
};

}  // namespace

std::string encodeVariables(const std::vector<SavedVariable>& variables) {
    std::string bytes;
    for (const SavedVariable& variable : variables) bytes += encodeVariable(variable);
    return bytes;
}

std::vector<SavedVariable> decodeVariables(std::string_view& bytes) {
    std::vector<SavedVariable> variables;
    for (;;) {
        VariableDecoder decoder(bytes);
        std::optional<SavedVariable> variable = decoder.decode();
        if (!variable) return variables;
        variables.push_back(std::move(*variable));
        bytes = decoder.rest();
    }
}

}  // namespace inkey::tape
