#include "interpreter/live/workspace.hpp"

#include <stdexcept>
#include <utility>

#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/executive/ending.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/syntax/syntax_error.hpp"

namespace inkey::live {

runtime::Machine& Workspace::machine() {
    commit();
    return machine_;
}

ProgramFiles& Workspace::files() const {
    if (options_.files == nullptr) throw std::runtime_error("there are no text files here");
    return *options_.files;
}

Draft& Workspace::draft() { return draft_ ? *draft_ : draft_.emplace(runtime::currentProgram(machine_)); }

void Workspace::store(syntax::Line line) {
    constexpr std::size_t kRoomToWorkIn = 200;
    const syntax::Line* old = draft().find(line.number);
    const std::size_t freed = old == nullptr ? 0 : storedSize(*old);
    const std::size_t end = runtime::kProgramAddress + storedSize(draft().program()) + storedSize(line) - freed;
    const bool grows = !line.text.empty() && storedSize(line) > freed;
    if (grows && machine_.settings.limitTo48K &&
        std::cmp_greater_equal(end + kRoomToWorkIn, machine_.memory.word(runtime::sys::kRamtop)))
        throw syntax::SyntaxError{0, "G No room for line"};
    draft().store(std::move(line));
}

void Workspace::commit() {
    const std::optional<Draft> edited = std::exchange(draft_, std::nullopt);
    if (!edited) return;
    setMemoryFor(edited->program().dialect);
    const syntax::Program before = runtime::currentProgram(machine_);
    if (edited->program() == before) return;
    runtime::replaceProgram(machine_, edited->program(), {});
    tell(unsaved_.noteEdit(before, edited->program()));
}

void Workspace::rewrite(const syntax::Program& program) {
    const syntax::Program before = runtime::currentProgram(machine());
    if (program.dialect != before.dialect) runtime::clearVariables(machine_);
    setMemoryFor(program.dialect);
    // Loops and GO SUBs are found again by their line numbers, so they must first find none.
    runtime::replaceProgram(machine_, {program.dialect}, {});
    runtime::replaceProgram(machine_, program, {});
    forgetWhereToContinue();
    tell(unsaved_.noteEdit(before, program));
}

void Workspace::load(tape::LoadedProgram loaded) {
    // A snapshot is a whole machine, and only its program is wanted.
    if (std::exchange(loaded.snapshot, nullptr)) loaded.autostart.reset();
    // Messages are placed only in the file that inkey was started with.
    for (syntax::Line& line : loaded.program.lines) line.fileLine = 0;
    const bool runs = std::exchange(loaded.autostart, loaded.autostart.value_or(0)).has_value();
    runtime::startCommand(machine(), {});
    setMemoryFor(loaded.program.dialect);
    runtime::start(machine_, loaded);
    forgetWhereToContinue();
    if (machine_.report) throw std::runtime_error(machine_.report->cause);
    if (hasFiles()) files().noteLoaded(loaded.program);
    if (!runs) runtime::finishUnannounced(machine_, {});
}

void Workspace::save(std::string_view name) {
    files().save(name, runtime::currentProgram(machine()));
    unsaved_.noteSaved();
}

void Workspace::forgetWhereToContinue() {
    machine_.memory.setWord(runtime::sys::kOldppc, 0);
    machine_.memory.setByte(runtime::sys::kOspcc, 0);
}

void Workspace::noteCommand() { tell(unsaved_.noteCommand(runtime::currentProgram(machine()))); }

std::string Workspace::takeNotice() {
    if (hasFiles()) tell(files().takeNotice());
    return std::exchange(notice_, {});
}

void Workspace::setMemoryFor(syntax::Dialect dialect) {
    machine_.settings.limitTo48K = options_.limitTo48K && dialect == syntax::Dialect::sinclair;
}

void Workspace::tell(const std::string& notice) {
    if (!notice.empty()) notice_ += notice + '\n';
}

}  // namespace inkey::live
