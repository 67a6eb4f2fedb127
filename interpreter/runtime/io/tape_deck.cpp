#include "interpreter/runtime/io/tape_deck.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/model.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/tape/tape_store.hpp"

namespace inkey::runtime {
namespace {

using tape::Header;

std::string paddedName(std::string name) {
    name.resize(Header::kNameLength, ' ');
    return name;
}

bool isWanted(const std::optional<Header>& header, const Header& wanted) {
    return header && header->kind == wanted.kind &&
           (wanted.name.empty() || paddedName(header->name) == paddedName(wanted.name));
}

void announceHeader(Machine& machine, const Header& header) {
    constexpr int kScrollsAllowed = 3;
    selectStream(machine, kScreenStream);
    machine.memory.setByte(sys::kScrCt, kScrollsAllowed);
    print(machine, kHeaderLabels[static_cast<int>(header.kind)]);
    // A name may hold keywords enough to scroll further, and a tape cannot wait for an answer.
    for (const char code : paddedName(header.name)) {
        machine.memory.setByte(sys::kScrCt, kScrollsAllowed);
        print(machine, code);
    }
}

std::string readData(Machine& machine, const Header& header) {
    const tape::Tape& tape = *machine.tape;
    const tape::Block* block = machine.tapePosition < tape.size() ? &tape[machine.tapePosition++] : nullptr;
    if (!block || block->flag != tape::Block::kDataFlag || block->data.size() != header.length || !block->intact)
        fail(ReportCode::tapeError, fmt::format("the data after the header of \"{}\" is missing or damaged",
                                                syntax::printable(header.name)));
    return block->data;
}

void restoreAll(Machine& machine, std::string_view variables) {
    for (const tape::SavedVariable& saved : tape::decodeVariables(variables)) restore(machine, saved);
    machine.map.strayBytes += variables;
}

void replaceProgramIfItFits(Machine& machine, const syntax::Program& program) {
    const std::size_t size = storedSize(program);
    if (size > machine.programBytes) requireMemory(machine, size - machine.programBytes, "the program");
    chooseModel(machine, program);
    replaceProgram(machine, program, machine.code->directLine());
}

}  // namespace

const TapeRequest& tapeRequest(const Machine& machine) { return machine.suspension->request; }

void tapeWasSaved(Machine& machine) {
    machine.suspension->isOver = true;
    if (!machine.tape) return;
    // A LOAD must now find the new save, and not an old one that is still in the deck.
    const TapeRequest& request = tapeRequest(machine);
    tape::Tape rest(machine.tape->begin() + machine.tapePosition, machine.tape->end());
    tape::eraseNamesakes(rest, {request.kind, request.name});
    machine.tape = std::make_shared<const tape::Tape>(std::move(rest));
    machine.tapePosition = 0;
}

void insertTape(Machine& machine, const tape::Tape& blocks) {
    tape::Tape rest;
    if (machine.tape) rest.assign(machine.tape->begin() + machine.tapePosition, machine.tape->end());
    if (tapeHolds(machine, machine.suspension->wanted))
        tape::renew(rest, blocks);
    else
        rest.insert(rest.begin(), blocks.begin(), blocks.end());
    machine.tape = std::make_shared<const tape::Tape>(std::move(rest));
    machine.tapePosition = 0;
    machine.suspension->isOver = true;
}

void refuseTape(Machine& machine, std::string cause) {
    machine.suspension->request.refusal = std::move(cause);
    machine.suspension->isOver = true;
}

bool tapeHolds(const Machine& machine, const Header& wanted) {
    return machine.tape &&
           std::any_of(machine.tape->begin() + machine.tapePosition, machine.tape->end(),
                       [&](const tape::Block& block) { return isWanted(readHeader(block), wanted); });
}

TapeFile playUntil(Machine& machine, const Header& wanted) {
    while (machine.tapePosition < machine.tape->size()) {
        const std::optional<Header> header = readHeader((*machine.tape)[machine.tapePosition++]);
        if (header) announceHeader(machine, *header);
        if (!isWanted(header, wanted)) continue;
        print(machine, '\r');
        return {*header, readData(machine, *header)};
    }
    fail(ReportCode::tapeError, fmt::format("the tape has no \"{}\" of that kind", syntax::printable(wanted.name)));
}

void loadProgram(Machine& machine, const syntax::Program& program, std::string_view variables) {
    clearVariables(machine);
    replaceProgramIfItFits(machine, program);
    machine.data = {};
    restoreAll(machine, variables);
}

void mergeProgram(Machine& machine, const syntax::Program& program, std::string_view variables) {
    syntax::Program merged = currentProgram(machine);
    for (const syntax::Line& line : program.lines) enterLine(merged, line);
    replaceProgramIfItFits(machine, merged);
    restoreAll(machine, variables);
}

}  // namespace inkey::runtime
