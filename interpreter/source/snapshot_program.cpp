#include "interpreter/source/snapshot_program.hpp"

#include "interpreter/syntax/parser.hpp"
#include "interpreter/tape/bytes.hpp"
#include "interpreter/tape/snapshot.hpp"

namespace inkey::source {
namespace {

// The system variables that mark out BASIC's memory, and the lowest that a program can start.
constexpr std::size_t kVars = 23627;
constexpr std::size_t kProg = 23635;
constexpr std::size_t kELine = 23641;
constexpr std::size_t kEndOfSystemVariables = 23734;

bool startsWithStatement(const syntax::Line& line) {
    const syntax::ParsedLine parsed = syntax::parseLine(line.text);
    return parsed.errors.empty() ||
           (parsed.statements.size() > 1 && parsed.errors[0].offset > parsed.statements[0].span.end &&
            parsed.statements[0].command != syntax::Command::empty);
}

/// A game in machine code may write over the program and leave the system variables as they were.
bool startsWithLine(std::string_view area, const syntax::Program& program) {
    if (program.lines.empty()) return false;
    const syntax::Line& first = program.lines[0];
    const std::size_t size = storedSize(first);
    const bool isWhole = size <= area.size() && area[size - 1] == syntax::control::kEnter;
    return !first.text.empty() && (isWhole || startsWithStatement(first));
}

}  // namespace

Loaded loadFromSnapshot(std::shared_ptr<const tape::Snapshot> snapshot, std::string_view fileName) {
    const std::string memory = snapshot->memory();
    const std::size_t start = tape::wordAt(memory, kProg);
    const std::size_t variables = tape::wordAt(memory, kVars);
    const std::size_t end = tape::wordAt(memory, kELine);
    const bool isInOrder = start >= kEndOfSystemVariables && start <= variables && variables < end;
    if (isInOrder && start == variables)
        return refusal(fileName, "the snapshot holds no BASIC program: its program area is empty");

    const std::string area = isInOrder ? memory.substr(start, variables - start) : "";
    Loaded loaded{.program = {syntax::fromMemory(area)}, .source = SourceMap(std::string(fileName))};
    if (!startsWithLine(area, loaded.program.program))
        return refusal(fileName, "the snapshot holds no BASIC program: machine code has taken over its memory");
    loaded.program.storedLines = area;
    // A byte that ends the variables comes before the line that is being typed.
    loaded.program.variables = memory.substr(variables, end - 1 - variables);
    if (snapshot->isIssue2) loaded.program.model = syntax::Model::issue2;
    if (snapshot->is128) loaded.program.model = syntax::Model::spectrum128;
    loaded.program.snapshot = std::move(snapshot);
    return loaded;
}

}  // namespace inkey::source
