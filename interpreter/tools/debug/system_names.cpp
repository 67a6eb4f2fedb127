#include "interpreter/tools/debug/system_names.hpp"

#include <array>
#include <string>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::debug {
namespace {

namespace sys = runtime::sys;

// Those that inkey keeps as the ROM does.
constexpr auto kSystemVariables = std::to_array<Field>({
    {"LAST_K", sys::kLastK},     {"REPDEL", sys::kRepdel},    {"REPPER", sys::kRepper},
    {"DEFADD", sys::kDefadd, 2}, {"TVDATA", sys::kTvdata, 2}, {"CHARS", sys::kChars, 2},
    {"RASP", sys::kRasp},        {"PIP", sys::kPip},          {"ERR_NR", sys::kErrNr},
    {"FLAGS", sys::kFlags},      {"TV_FLAG", sys::kTvFlag},   {"ERR_SP", sys::kErrSp, 2},
    {"MODE", sys::kMode},        {"NEWPPC", sys::kNewppc, 2}, {"NSPPC", sys::kNsppc},
    {"PPC", sys::kPpc, 2},       {"SUBPPC", sys::kSubppc},    {"BORDCR", sys::kBordcr},
    {"E_PPC", sys::kEPpc, 2},    {"VARS", sys::kVars, 2},     {"DEST", sys::kDest, 2},
    {"CHANS", sys::kChans, 2},   {"CURCHL", sys::kCurchl, 2}, {"PROG", sys::kProg, 2},
    {"NXTLIN", sys::kNxtlin, 2}, {"DATADD", sys::kDatadd, 2}, {"E_LINE", sys::kELine, 2},
    {"K_CUR", sys::kKCur, 2},    {"CH_ADD", sys::kChAdd, 2},  {"WORKSP", sys::kWorksp, 2},
    {"STKBOT", sys::kStkbot, 2}, {"STKEND", sys::kStkend, 2}, {"BREG", sys::kBreg},
    {"MEM", sys::kMem, 2},       {"FLAGS2", sys::kFlags2},    {"DF_SZ", sys::kDfSz},
    {"OLDPPC", sys::kOldppc, 2}, {"OSPCC", sys::kOspcc},      {"STRLEN", sys::kStrlen, 2},
    {"SEED", sys::kSeed, 2},     {"FRAMES", sys::kFrames, 3}, {"UDG", sys::kUdg, 2},
    {"COORDS", sys::kCoords, 2}, {"P_POSN", sys::kPPosn},     {"PR_CC", sys::kPrCc},
    {"ECHO_E", sys::kEchoE, 2},  {"DF_CC", sys::kDfCc, 2},    {"DFCCL", sys::kDfCcl, 2},
    {"S_POSN", sys::kSPosn, 2},  {"SPOSNL", sys::kSPosnl, 2}, {"SCR_CT", sys::kScrCt},
    {"ATTR_P", sys::kAttrP},     {"MASK_P", sys::kMaskP},     {"ATTR_T", sys::kAttrT},
    {"MASK_T", sys::kMaskT},     {"P_FLAG", sys::kPFlag},     {"RAMTOP", sys::kRamtop, 2},
    {"P_RAMT", sys::kPRamt, 2},
});

std::string foldedName(std::string_view name) {
    std::string folded;
    for (const char letter : name)
        if (letter != ' ' && letter != '-' && letter != '_') folded += static_cast<char>(syntax::toLower(letter));
    return folded;
}

}  // namespace

int Field::read(const runtime::Memory& memory) const { return tape::numberIn(memory.read(address, size)); }

std::span<const Field> systemVariables() { return kSystemVariables; }

std::optional<Field> systemVariable(std::string_view name) {
    const std::string wanted = foldedName(name);
    for (const Field& field : kSystemVariables)
        if (foldedName(field.name) == wanted) return field;
    return std::nullopt;
}

}  // namespace inkey::debug
