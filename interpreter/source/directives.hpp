// What a text file says about its program besides its lines: the headers of BASin, txt2bas and inkey.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/source/layout.hpp"
#include "interpreter/syntax/escapes.hpp"
#include "interpreter/tape/loaded_program.hpp"

namespace inkey::source {

namespace directive {
constexpr std::string_view kProgram = "#program";
constexpr std::string_view kAutostart = "#autostart";
constexpr std::string_view kAutoline = "#autoline";
constexpr std::string_view kInclude = "#include";
constexpr std::string_view kDefine = "#define ";
/// To other tools the rest are comments.
constexpr std::string_view kDialect = "#inkey-dialect";
constexpr std::string_view kUdgs = "#inkey-udgs";
constexpr std::string_view kFont = "#inkey-font";
constexpr std::string_view kScreen = "#inkey-screen";
constexpr std::string_view kCode = "#inkey-code";
/// These keep what only a tape can hold.
constexpr std::string_view kUnsorted = "#inkey-unsorted";
constexpr std::string_view kVariables = "#inkey-variables";
constexpr std::string_view kBlock = "#inkey-block";
}  // namespace directive

/// How the lines from this offset on are numbered, where they have no number.
struct Autoline {
    std::size_t offset = 0;
    int first = 10;
    int step = 10;
};

struct Directives {
    tape::LoadedProgram program;  ///< All but its lines.
    std::vector<Autoline> autolines;
    std::optional<std::size_t> autostartOffset;  ///< Of an #autostart with no number, which means the next line.
    std::optional<Directive> autostartLabel;     ///< Its text is the label's name.
    bool unsorted = false;                       ///< The lines are kept as they come.
};

std::optional<syntax::Dialect> declaredDialect(const std::vector<Directive>& directives, Reporter& reporter);
Directives readDirectives(const std::vector<Directive>& directives, syntax::Escapes style, Reporter& reporter);

/// A quick test, which is false for nearly every text that has no #include.
bool mayInclude(std::string_view text);
/// In lower case. It is empty unless the row is one of the directives that name a file.
std::string_view partDirectiveOf(std::string_view row);
/// Whether a row starts with # and is none of the above.
bool isComment(std::string_view row);

std::string toHex(std::string_view bytes);

}  // namespace inkey::source
