#include "interpreter/live/typed_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <utility>

#include "interpreter/driver/typed_text.hpp"
#include "interpreter/runtime/boot.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/listing.hpp"
#include "screen/display/characters.hpp"

namespace inkey::live {
namespace {

bool hasRoomFor(const runtime::Machine& machine, const syntax::Program& program, const syntax::Line& line) {
    constexpr std::size_t kRoomToWorkIn = 200;
    if (line.text.size() > source::kMaxLineSize) return false;
    if (!machine.settings.limitTo48K || line.text.empty()) return true;
    const auto old = std::ranges::find(program.lines, line.number, &syntax::Line::number);
    const std::size_t freed = old == program.lines.end() ? 0 : storedSize(*old);
    return storedSize(line) <= freed ||
           runtime::kProgramAddress + storedSize(program) + storedSize(line) - freed + kRoomToWorkIn <
               static_cast<std::size_t>(machine.memory.word(runtime::sys::kRamtop));
}

/// The name in SAVE "name.bas".
std::optional<std::string_view> textFileToSave(std::string_view typed) {
    std::string bare = source::lowerCase(typed);
    std::erase(bare, ' ');
    if (!bare.starts_with("save\"") || !bare.ends_with(".bas\"") || std::ranges::count(bare, '"') != 2)
        return std::nullopt;
    const std::size_t start = typed.find('"') + 1;
    return typed.substr(start, typed.rfind('"') - start);
}

}  // namespace

TypedLine LineEntry::enter(std::string_view typed) {
    if (const std::optional<std::string_view> name = textFileToSave(typed); name && saveText_) return save(*name);
    const auto skip = [typed](std::string_view characters, std::size_t from) {
        return std::min(typed.find_first_not_of(characters, from), typed.size());
    };
    const std::size_t numberAt = skip(" ", 0);
    const std::string_view digits = typed.substr(numberAt, skip("0123456789", numberAt) - numberAt);
    const std::size_t textAt = skip(" ", numberAt + digits.size());
    try {
        std::string text = storedText(typed.substr(textAt));
        if (!digits.empty()) return store(digits, std::move(text));
        if (text.empty()) return {};
        commit();
        runtime::startCommand(machine_, std::move(text));
        return {};
    } catch (const syntax::SyntaxError& error) {
        return {{{std::min(textAt + error.offset, typed.size()), error.message}}};
    }
}

void LineEntry::commit() {
    if (draft_ && draft_->hasChanged) runtime::replaceProgram(machine_, std::move(draft_->program), {});
    draft_.reset();
}

LineEntry::Draft& LineEntry::draft() {
    if (draft_) return *draft_;
    syntax::Program program = runtime::currentProgram(machine_);
    syntax::Vocabulary vocabulary = syntax::vocabularyOf(program);
    return draft_.emplace(Draft{std::move(program), std::move(vocabulary)});
}

/// Throws SyntaxError.
std::string LineEntry::storedText(std::string_view typed) {
    constexpr syntax::Escapes kEscapes = syntax::Escapes::zmakebas;
    if (typed.empty()) return {};
    syntax::MappedText text;
    for (std::size_t at = 0; at < typed.size(); ++at)
        text.append(typed[at] == '^' ? "^" : screen::toUtf8(syntax::byteOf(typed[at])), at);
    text.end = typed.size();
    auto& [program, vocabulary, hasChanged] = draft();
    vocabulary.learnLine(text.text, kEscapes);
    const syntax::Tokenised line = program.dialect == syntax::Dialect::sinclair
                                       ? syntax::tokeniseLine(text.text, kEscapes, vocabulary)
                                       : driver::readTyped(program, text.text, kEscapes);
    if (line.error) throw syntax::SyntaxError{text.originOf(line.error->offset), line.error->message};
    return line.bytes.text;
}

TypedLine LineEntry::store(std::string_view digits, std::string text) {
    syntax::Program& program = draft().program;
    const int last = source::lastLineNumber(program.dialect);
    syntax::Line line{.text = std::move(text)};
    std::from_chars(digits.data(), digits.data() + digits.size(), line.number);
    const int number = line.number;
    if (number < 1 || number > last) return {{{0, fmt::format("line numbers go from 1 to {}", last)}}};
    if (!hasRoomFor(machine_, program, line)) return {{{0, "G No room for line"}}};
    syntax::enterLine(program, std::move(line));
    draft().hasChanged = true;
    return {.storedNumber = number};
}

TypedLine LineEntry::save(std::string_view name) {
    try {
        saveText_(name, draft().program);
        return {.savedText = true};
    } catch (const std::runtime_error& error) {
        return {{{0, error.what()}}};
    }
}

}  // namespace inkey::live
