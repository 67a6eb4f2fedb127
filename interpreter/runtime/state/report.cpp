#include "interpreter/runtime/state/report.hpp"

#include <fmt/format.h>

#include <array>

namespace inkey::runtime {
namespace {

constexpr std::string_view kReportCodes = "0123456789ABCDEFGHIJKLMNOPQRabcdefhklmno?";

// clang-format off
constexpr std::array<std::string_view, kReportCodes.size()> kReportMessages = {
    "OK", "NEXT without FOR", "Variable not found", "Subscript wrong", "Out of memory", "Out of screen",
    "Number too big", "RETURN without GOSUB", "End of file", "STOP statement", "Invalid argument",
    "Integer out of range", "Nonsense in BASIC", "BREAK - CONT repeats", "Out of DATA", "Invalid file name",
    "No room for line", "STOP in INPUT", "FOR without NEXT", "Invalid I/O device", "Invalid colour",
    "BREAK into program", "RAMTOP no good", "Statement lost", "Invalid stream", "FN without DEF", "Parameter error",
    "Tape loading error",
    "MERGE error", "Wrong file type", "CODE error", "Too many brackets", "File already exists", "Invalid name",
    "File does not exist", "Invalid note name", "Number too big", "Note out of range", "Out of range",
    "Too many tied notes",
    "Machine code",
};
// clang-format on

}  // namespace

ReportCode reportForErrorNumber(int errorNumber) {
    const std::size_t index = (errorNumber + 1) % 256;
    return index <= kReportCodes.find('R') ? static_cast<ReportCode>(kReportCodes[index]) : ReportCode::ok;
}

int errorNumberOf(ReportCode code) {
    return static_cast<std::uint8_t>(kReportCodes.find(static_cast<char>(code)) - 1);
}

std::string_view messageOf(ReportCode code) { return kReportMessages[kReportCodes.find(static_cast<char>(code))]; }

std::string Report::text() const {
    return fmt::format("{} {}, {}:{}", static_cast<char>(code), messageOf(code), place.isDirect() ? 0 : place.line,
                       place.statement);
}

Report reportOf(const number::Error& error) {
    const bool tooBig = error.kind == number::Error::Kind::tooBig;
    return {tooBig ? ReportCode::numberTooBig : ReportCode::invalidArgument, error.cause};
}

void fail(ReportCode code, std::string cause) { throw Report{code, std::move(cause)}; }

}  // namespace inkey::runtime
