#include "interpreter/driver/messages.hpp"

#include <fmt/format.h>

#include "interpreter/driver/describe.hpp"
#include "interpreter/runtime/basic/code.hpp"
#include "screen/display/characters.hpp"

namespace inkey::driver {

std::string located(std::string_view file, int line, std::string_view message) {
    return fmt::format("{}{}: {}", screen::safeText(file), line == 0 ? "" : fmt::format(":{}", line), message);
}

source::Diagnostic diagnoseStep(const source::Loaded& loaded, const runtime::Machine& machine, runtime::Index step,
                                std::string message, source::Severity severity) {
    const runtime::Code& code = *machine.code;
    if (step >= code.end())
        return {.severity = severity, .file = loaded.source.file(), .message = std::move(message)};
    return loaded.source.diagnose(code.program().lines[code[step].line], code[step].span.begin, std::move(message),
                                  severity);
}

source::Diagnostic diagnoseWarning(const source::Loaded& loaded, const runtime::Machine& machine,
                                   const runtime::Warning& warning) {
    return diagnoseStep(loaded, machine, warning.step, warning.message, source::Severity::warning);
}

source::Diagnostic diagnoseReport(const source::Loaded& loaded, const runtime::Machine& machine) {
    const runtime::Report& report = *machine.report;
    return diagnoseStep(loaded, machine, report.step, reportLine(report), source::Severity::error);
}

std::string statsLine(const runtime::Machine& machine, Status status) {
    // A run that was cut short from outside has met a limit of a kind.
    const char* name = status == Status::report ? "report" : status == Status::wantsKey ? "waiting" : "limit";
    return fmt::format("{{\"outcome\":\"{}\",\"frames\":{:.2f},\"statements\":{}}}\n", name,
                       runtime::toFrames(machine.clock.now), machine.statements);
}

}  // namespace inkey::driver
