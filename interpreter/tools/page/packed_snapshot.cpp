#include "interpreter/tools/page/packed_snapshot.hpp"

#include <cstddef>
#include <utility>

#include "interpreter/tape/bytes.hpp"

namespace inkey::page {
namespace {

/// Each number is packed as a word, in this order.
template <typename Snapshot, typename Visit>
void forEachNumber(Snapshot& snapshot, const Visit& visit) {
    auto& z80 = snapshot.registers;
    const auto visitAll = [&](auto&... numbers) { (visit(numbers), ...); };
    visitAll(z80.af, z80.bc, z80.de, z80.hl, z80.otherAf, z80.otherBc, z80.otherDe, z80.otherHl);
    visitAll(z80.ix, z80.iy, z80.sp, z80.pc, z80.i, z80.r, z80.interruptMode, z80.interruptsAreOn);
    visitAll(snapshot.is128, snapshot.pagingPort, snapshot.border, snapshot.selectedSoundRegister,
             snapshot.isIssue2);
    for (auto& value : snapshot.soundRegisters) visit(value);
}

}  // namespace

std::string pack(const tape::Snapshot& snapshot) {
    std::string bytes;
    forEachNumber(snapshot, [&](std::size_t number) { bytes += tape::wordBytes(number); });
    for (const std::string& bank : snapshot.banks) bytes += tape::wordBytes(bank.size()) + bank;
    return bytes;
}

tape::Snapshot unpack(std::string_view bytes) {
    const auto take = [&](std::size_t count) { return std::exchange(bytes, bytes.substr(count)).substr(0, count); };
    tape::Snapshot snapshot;
    forEachNumber(snapshot,
                  [&]<typename Number>(Number& number) { number = static_cast<Number>(tape::numberIn(take(2))); });
    for (std::string& bank : snapshot.banks) bank = take(tape::numberIn(take(2)));
    return snapshot;
}

}  // namespace inkey::page
