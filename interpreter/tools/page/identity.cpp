#include "interpreter/tools/page/identity.hpp"

#include "interpreter/source/row.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/syntax/lexer.hpp"

namespace inkey::page {
namespace {

constexpr std::string_view kGameDirective = "#inkey-game ";
constexpr std::size_t kMostTraits = 200;
constexpr std::size_t kBytesInTrait = 256;

/// Browsers keep these, so the hash, FNV-1a, must never change.
std::uint32_t hashOf(std::string_view bytes) {
    std::uint32_t hash = 2166136261U;
    for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U;
    return hash;
}

void addTrait(Identity& identity, std::string_view bytes) {
    identity.traits.insert(hashOf(bytes));
    if (identity.traits.size() > kMostTraits) identity.traits.erase(std::prev(identity.traits.end()));
}

void addStatement(Identity& identity, std::string_view statement) {
    addTrait(identity, statement);
    if (syntax::Lexer(statement).sees(syntax::Keyword::data) || source::startsWith(statement, "data")) {
        identity.content.insert(hashOf(statement));
        return;
    }
    for (std::size_t at = 0; at < statement.size(); ++at) {
        if (syntax::byteOf(statement[at]) == syntax::control::kNumber) {
            at += syntax::kHiddenNumberSize - 1;
        } else if (statement[at] == '"') {
            const std::size_t end = std::min(statement.find('"', at + 1), statement.size());
            identity.content.insert(hashOf(statement.substr(at, end - at)));
            at = end;
        }
    }
}

void addProgram(Identity& identity, const tape::LoadedProgram& program) {
    for (const syntax::Line& line : program.program.lines) {
        syntax::Lexer lexer(line.text);
        for (std::size_t at = 0; at < line.text.size(); at = lexer.offset() + 1) {
            lexer.skipStatement(at);
            addStatement(identity, source::trimmed(std::string_view(line.text).substr(at, lexer.offset() - at)));
        }
    }
    for (const tape::Part& part : program.preload.parts) identity.content.insert(hashOf(part.bytes));
    for (const tape::Block& block : program.restOfTape) {
        identity.content.insert(hashOf(block.data));
        for (std::size_t at = 0; at < block.data.size(); at += kBytesInTrait)
            addTrait(identity, std::string_view(block.data).substr(at, kBytesInTrait));
    }
}

}  // namespace

Identity identityOf(const source::Medium& medium, const source::Loaded& loaded) {
    Identity identity;
    for (const source::Row& row : source::splitRows(loaded.source.text()))
        if (identity.declared.empty() && row.content.starts_with(kGameDirective))
            identity.declared = source::trimmed(row.content.substr(kGameDirective.size()));
    // A tape's first program may be only a loader, which is much the same in every game.
    for (const source::Loaded& each :
         medium.tape ? source::loadEachFromTape(*medium.tape, medium.name, 1) : std::vector{loaded})
        addProgram(identity, each.program);
    return identity;
}

}  // namespace inkey::page
