#include "interpreter/tools/compile/analysis/memory_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/runtime/state/system_variables.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::compile {
namespace {

using program::Addresses;
using program::address::kProgram;

struct Hidden {
    Addresses addresses;
    const char* name;
    const char* advice;
};

constexpr const char* kUseVariable = "keep the value in a variable";
constexpr const char* kUseClear = "use memory above a CLEAR";
constexpr std::array kHidden = {
    Hidden{{23563, 23564}, "DEFADD", "copy memory with POKE or with machine code"},
    Hidden{{23566, 23567}, "TVDATA", kUseVariable},
    Hidden{{23613, 23614}, "ERR SP", "take this out"},
    Hidden{{23618, 23620}, "NEWPPC or NSPPC", "use GO TO"},
    Hidden{{23621, 23623}, "PPC or SUBPPC", "write the line's number"},
    Hidden{{23627, 23630}, "VARS or DEST", kUseClear},
    Hidden{{23635, 23638}, "PROG or NXTLIN", kUseClear},
    Hidden{{23639, 23640}, "DATADD", "use RESTORE"},
    Hidden{{23641, 23657}, "the pointers from E LINE to MEM", kUseClear},
    Hidden{{23665, 23669}, "FLAGX, STRLEN or T ADDR", kUseVariable},
    Hidden{{23698, 23727}, "the calculator's memory", kUseClear},
};

constexpr std::array<std::pair<int, const char*>, 6> kPointersIntoBasic = {
    {{23613, "ERR SP"}, {23627, "VARS"}, {23629, "DEST"}, {23635, "PROG"}, {23637, "NXTLIN"}, {23639, "DATADD"}}};
/// The last opcode of LD HL,(nn), of the same for BC, DE and SP, and of LD HL,nn.
constexpr std::string_view kWordLoads = "\x2A\x4B\x5B\x7B\x21";

constexpr int kRam = tape::kScreenAddress;
constexpr int kFreeMemoryRoutine = 7962;
/// How far a program is taken to go from an address that it may use.
constexpr int kLikelyExtent = 1024;

struct Claim {
    Addresses addresses;
    std::string owner;
};

class Planner {
public:
    Planner(Unit& unit, const tape::LoadedProgram& loaded) : unit_(unit) {
        plan_.ramtop = static_cast<int>(loaded.preload.ramtop());
        textEnd_ = kProgram + static_cast<int>(storedSize(loaded.program));
        plan_.textEnd = std::max(textEnd_, kLowestAddress);
        if (const tape::Part* part = loaded.preload.lowestAboveBasic()) ramtopOwner_ = part->file;
        for (const tape::Part& part : loaded.preload.parts) code_ += part.isScreen() ? "" : part.bytes;
        std::optional<tape::Header> header;
        for (const tape::Block& block : loaded.restOfTape) {
            if (header && header->kind == tape::Header::Kind::code && header->start != kRam) {
                likely_.push_back({{header->start, header->start + header->length - 1}});
                code_ += block.data;
            }
            header = readHeader(block);
        }
    }

    MemoryPlan plan() {
        for (step_ = 0; step_ < unit_.actions.size(); ++step_)
            if (unit_.actions[step_].isReached) noteStatement(unit_.actions[step_]);
        for (const Function& function : unit_.functions) noteReads(function.body, function.step);
        for (const DataItem& item : unit_.data) noteReads(item.value, item.step);
        noteNamedAddresses();
        inspectCode();
        claims_.push_back({{plan_.ramtop + 1, kLargestWord + 1}, ramtopOwner_});
        const Claim room = largestGap({kLowestAddress, plan_.ramtop}, claims_);
        plan_.room = room.addresses;
        plan_.whatLimitsRoom = room.owner;
        likely_.push_back({{plan_.room.last + 1, kLargestWord + 1}});
        plan_.safestRoom = largestGap(plan_.room, likely_).addresses;
        return plan_;
    }

private:
    /// Its owner is what ends it.
    static Claim largestGap(Addresses within, std::vector<Claim> claims) {
        std::ranges::stable_sort(claims, {}, [](const Claim& claim) { return claim.addresses.first; });
        Claim best{{within.first, within.first - 1}, claims.front().owner};
        int first = within.first;
        for (const Claim& claim : claims) {
            const int last = std::min(claim.addresses.first - 1, within.last);
            if (last - first > best.addresses.last - best.addresses.first) best = {{first, last}, claim.owner};
            first = std::max(first, claim.addresses.last + 1);
        }
        return best;
    }

    std::string here(std::string_view what) const {
        return fmt::format("the {} in line {}", what, unit_.facts.outline.lineNumberOf(step_));
    }

    void refuse(std::string reason) { unit_.actions[step_].refusal = std::move(reason); }

    void refuseText(Addresses used) {
        refuse(fmt::format(
            "{} in the program's own lines, which a compiled program does not have: keep the bytes above a CLEAR",
            used.last < textEnd_ ? fmt::format("address {} is", used.first)
                                 : fmt::format("the address may be as low as {},", used.first)));
    }

    void noteUse(Range addresses, double length, std::string_view what) {
        addresses = both(rounded(addresses), kAnyWord);
        if (addresses.isEmpty()) return;
        const Addresses used{static_cast<int>(addresses.low),
                             static_cast<int>(std::min<double>(addresses.high + length - 1, kLargestWord))};
        if (used.first >= kProgram && used.first < textEnd_) return refuseText(used);
        if (used.first >= kProgram) return claims_.push_back({used, here(what)});
        isVague_ = isVague_ || used.last >= kProgram;
        // Anything wider is checked as it runs.
        if (addresses.high - addresses.low > 2) return;
        for (const Hidden& hidden : kHidden)
            if (used.first <= hidden.addresses.last && hidden.addresses.first <= used.last)
                refuse(fmt::format("a compiled program does not keep {} ({}) as BASIC does: {}", hidden.name,
                                   hidden.addresses.first, hidden.advice));
    }

    void noteReads(const Term& root, StepIndex step) {
        step_ = step;
        forEachPart(root, [&](const Term& part) {
            if (!part.isReached || (part.op != Op::peek && part.op != Op::usr)) return;
            for (const auto& [caller, addresses] : part.addresses)
                noteUse(addresses, 1, part.op == Op::peek ? "PEEK" : "USR");
            if (part.op == Op::usr && part.operands[0].range.only() == kFreeMemoryRoutine)
                refuse("USR 7962 counts BASIC's memory, which a compiled program does not use: take this out");
            if (part.op == Op::usr && part.operands[0].range.high >= kRam && !firstUsr_) firstUsr_ = step;
        });
    }

    /// The ROM reads a font and the UDGs wherever the high bytes of CHARS and UDG point.
    void notePoke(Range address, Range value) {
        noteUse(address, 1, "POKE");
        const int page = value.only().value_or(0) * 256;
        if ((address.only() == 23607 || address.only() == 23676) && page >= kProgram)
            likely_.push_back({{page, page + 255 + kLikelyExtent}});
    }

    void noteStatement(const Action& action) {
        Unit::forEachRootOf(action, [&](const Term& root) { noteReads(root, step_); });
        if (action.operands.empty()) return;
        const Range first = rounded(action.operands[0].range);
        if (action.command == Command::poke) notePoke(first, rounded(action.operands[1].range));
        if (action.command == Command::clear && first.holds(textEnd_)) plan_.mayClearAnywhere = true;
        // One that is too low for BASIC gives the same report when compiled.
        if (action.command == Command::clear && first.low > textEnd_ && first.low < plan_.ramtop) {
            plan_.ramtop = static_cast<int>(first.low);
            ramtopOwner_ = here("CLEAR");
        }
        if (action.tapeForm == syntax::TapeForm::code && action.operands[1].range.only() != 0) {
            const Range length = rounded(action.operands[2].range);
            noteUse(action.operands[1].range, length.only() == 0 ? kLikelyExtent : length.high, "block of code");
        }
    }

    /// Where the ranges tell little, the constants that go to make an address tell more.
    void noteNamedAddresses() {
        if (!isVague_) return;
        for (const program::NamedAddress& named : namedAddresses(unit_.facts.outline, unit_.facts.constants))
            if (named.address >= textEnd_) likely_.push_back({{named.address, named.address + kLikelyExtent}});
    }

    /// Machine code cannot be checked as it runs, so its bytes are searched for a load of a pointer into BASIC.
    void inspectCode() {
        if (!firstUsr_) return;
        for (const DataItem& item : unit_.data)
            code_ +=
                static_cast<char>(item.value.op == Op::numberLiteral ? item.value.range.only().value_or(0) : 0);
        step_ = *firstUsr_;
        for (const auto& [address, name] : kPointersIntoBasic)
            for (const char opcode : kWordLoads)
                if (code_.find(opcode + tape::wordBytes(address)) != std::string::npos)
                    refuse(
                        fmt::format("the program's machine code reads {} ({}), and a compiled program has none of "
                                    "BASIC's lines, variables or stack: give it its parameters by POKE or FN",
                                    name, address));
    }

    Unit& unit_;
    std::string code_;  ///< All the bytes that may be machine code.
    std::optional<StepIndex> firstUsr_;
    MemoryPlan plan_;
    StepIndex step_ = 0;
    int textEnd_ = 0;
    bool isVague_ = false;
    std::string ramtopOwner_ = "RAMTOP";
    std::vector<Claim> claims_;
    std::vector<Claim> likely_;
};

}  // namespace

bool isHidden(int address) {
    return std::ranges::any_of(kHidden, [&](const Hidden& hidden) { return hidden.addresses.holds(address); });
}

bool MemoryPlan::needsGuard(Range addresses) const {
    addresses = rounded(addresses);
    const auto overlaps = [&](const Hidden& hidden) {
        return addresses.overlaps(hidden.addresses.first, hidden.addresses.last);
    };
    return addresses.overlaps(kProgram, textEnd - 1) || addresses.overlaps(room.first, room.last) ||
           addresses.holds(runtime::sys::kFlags) || std::ranges::any_of(kHidden, overlaps);
}

MemoryPlan planMemory(Unit& unit, const tape::LoadedProgram& loaded) { return Planner(unit, loaded).plan(); }

}  // namespace inkey::compile
