#include "interpreter/live/typed_line.hpp"

#include <fmt/format.h>

#include <charconv>

#include "interpreter/driver/typed_text.hpp"
#include "interpreter/runtime/boot.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/syntax/characters.hpp"
#include "screen/display/characters.hpp"

namespace inkey::live {
namespace {

/// Throws SyntaxError.
std::string storedText(std::string_view typed, const syntax::Program& program) {
    if (typed.empty()) return {};
    syntax::MappedText text;
    for (std::size_t at = 0; at < typed.size(); ++at)
        text.append(typed[at] == '^' ? "^" : screen::toUtf8(syntax::byteOf(typed[at])), at);
    text.end = typed.size();
    const syntax::Tokenised line = driver::readTyped(program, text.text, syntax::Escapes::zmakebas);
    if (line.error) throw syntax::SyntaxError{text.originOf(line.error->offset), line.error->message};
    return line.bytes.text;
}

bool hasRoomFor(const runtime::Machine& machine, const syntax::Program& program) {
    constexpr std::size_t kRoomToWorkIn = 200;
    const std::size_t size = storedSize(program);
    return !machine.settings.limitTo48K || size <= machine.programBytes ||
           runtime::kProgramAddress + size + kRoomToWorkIn <
               static_cast<std::size_t>(machine.memory.word(runtime::sys::kRamtop));
}

TypedLine store(runtime::Machine& machine, syntax::Program program, std::string_view digits, std::string text) {
    const int last = source::lastLineNumber(program.dialect);
    int number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (number < 1 || number > last) return {{{0, fmt::format("line numbers go from 1 to {}", last)}}};
    const bool isTooLong = text.size() > source::kMaxLineSize;
    syntax::enterLine(program, {number, std::move(text)});
    if (isTooLong || !hasRoomFor(machine, program)) return {{{0, "G No room for line"}}};
    runtime::replaceProgram(machine, std::move(program), {});
    return {.storedNumber = number};
}

}  // namespace

TypedLine enterTypedLine(runtime::Machine& machine, std::string_view typed) {
    const auto skip = [typed](std::string_view characters, std::size_t from) {
        return std::min(typed.find_first_not_of(characters, from), typed.size());
    };
    const std::size_t numberAt = skip(" ", 0);
    const std::string_view digits = typed.substr(numberAt, skip("0123456789", numberAt) - numberAt);
    const std::size_t textAt = skip(" ", numberAt + digits.size());
    syntax::Program program = runtime::currentProgram(machine);
    try {
        std::string text = storedText(typed.substr(textAt), program);
        if (!digits.empty()) return store(machine, std::move(program), digits, std::move(text));
        if (!text.empty()) runtime::startCommand(machine, std::move(text));
        return {};
    } catch (const syntax::SyntaxError& error) {
        return {{{std::min(textAt + error.offset, typed.size()), error.message}}};
    }
}

}  // namespace inkey::live
