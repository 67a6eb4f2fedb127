#include "interpreter/runtime/io/model.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/runtime/io/ram_disc.hpp"
#include "interpreter/syntax/basic128.hpp"

namespace inkey::runtime {
namespace {

void enter128Basic(Machine& machine) {
    machine.is128K = machine.spectrum128.runsBasic128 = true;
    using Chip = screen::ChipRegisters;
    for (const int number : {Chip::kMixer, Chip::kFirstPort, Chip::kFirstPort + 1}) machine.chip.set(number, 0xFF);
    if (!machine.memory.hasBanks()) machine.memory.addBanks();
    machine.memory.set(flag::kBasic128, true);
    // Its editor leaves this set, so a keyword that is printed first has no space before it.
    machine.memory.set(flag::kAfterSpace, true);
    machine.memory.setByte(sys::kBankM, paging::kBasicRom);
    machine.setPaging(paging::kBasicRom);
    noteFreeSpace(machine);
    machine.forgetStatementCosts();
}

}  // namespace

void chooseModel(Machine& machine, const syntax::Program& program, std::string_view directLine) {
    const syntax::Model model = machine.settings.model;
    machine.isIssue2 = !machine.is128K && model == syntax::Model::issue2;
    if (machine.is128K || syntax::is48K(model)) return;
    if (program.dialect != syntax::Dialect::sinclair) return;
    if (model == syntax::Model::spectrum128 || syntax::uses128Basic(program) ||
        syntax::first128Statement(directLine))
        enter128Basic(machine);
}

void restart128(Machine& machine, Restart kind) {
    Spectrum128& state = machine.spectrum128;
    if (!machine.is128K) return;
    if (kind.fromCold) {
        for (int voice = 0; voice < screen::ChipRegisters::kVoices; ++voice)
            machine.writeChip(screen::ChipRegisters::kVolume + voice, 0);
        machine.chip = {};
        machine.selectedRegister = 0;
        state = {.runsBasic128 = true};
    }
    if (state.runsBasic128) enter128Basic(machine);
}

void enter48Basic(Machine& machine) {
    machine.spectrum128.runsBasic128 = false;
    machine.memory.set(flag::kBasic128, false);
    machine.memory.setByte(sys::kBankM, paging::kBasicRom | paging::kLocked);
    machine.setPaging(paging::kBasicRom | paging::kLocked);
    machine.forgetStatementCosts();
}

void pageFromBankM(Machine& machine) {
    if (machine.spectrum128.runsBasic128) machine.page(machine.memory.byte(sys::kBankM) | paging::kBasicRom);
}

void require128Basic(const Machine& machine, std::string_view feature) {
    if (machine.spectrum128.runsBasic128) return;
    fail(ReportCode::nonsense, machine.is128K ? fmt::format("{} needs 128 BASIC, which SPECTRUM has left", feature)
                                              : fmt::format("{} needs a 128K Spectrum: try --model 128", feature));
}

}  // namespace inkey::runtime
