// Spectrum characters in a text file: Unicode where it has them, and the converters' escapes for the rest.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace inkey::syntax {

/// BASin's escapes include all of zmakebas's. Unicode is read in every style.
enum class Escapes { none, zmakebas, basin, bas2tap };

struct Escape {
    std::string bytes;
    std::size_t length = 0;
};

/// The escape that starts `text`, if one does.
std::optional<Escape> readEscape(std::string_view text, Escapes style);

struct TypedCharacter {
    enum class Kind : std::uint8_t {
        plain,
        escaped,  ///< Stands for itself: never a quote that opens a string, or part of a keyword.
        foreign,  ///< A question mark, in place of a character that a Spectrum lacks.
    };
    char code = 0;
    Kind kind = Kind::plain;
    std::uint32_t offset = 0;  ///< Into the typed text.
};

/// From UTF-8 to Spectrum codes. The curly quotes, dashes and hard spaces of a web page become plain ones.
std::vector<TypedCharacter> readCharacters(std::string_view typed, Escapes style);
std::string unescape(std::string_view typed, Escapes style = Escapes::basin);

/// `\{n}`, which serves for any byte.
std::string byteEscape(char code);

/// Printable ASCII that zmakebas reads as this character.
std::string escape(char code);
/// `show` is for each byte that is not a control code's operand.
std::string escape(std::string_view spectrumBytes, std::string (*show)(char) = escape);

}  // namespace inkey::syntax
