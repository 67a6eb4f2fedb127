// The man page, made from the same descriptions as --help. The build runs this; users have no need to.
#include <fmt/format.h>

#include "interpreter/hosts/cli/commands.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::cli {
namespace {

constexpr std::string_view kManualOpening = R"(.TH INKEY 1 "" "inkey )" INKEY_VERSION R"("
.SH NAME
inkey \- a Sinclair BASIC interpreter with a ZX Spectrum screen
.SH SYNOPSIS
.B inkey
.RI [ FILE "] [" OPTION ...]
.br
.B inkey
.I COMMAND
.RI [ ARGUMENT ...]
.SH DESCRIPTION
inkey runs Sinclair BASIC, and the machine code that it calls,
with the answers, the screen and the timing of a 48K or 128K Spectrum.
It also runs the Microsoft BASIC of American books.
.PP
A
.I FILE
is a program as text ({}), a tape ({}), a +3DOS file,
a snapshot ({}), or a {} that holds any of these.
.PP
With no arguments it gives the BASIC prompt.
While a program runs, Esc is BREAK, F2 changes the speed, F4 is CAPS LOCK,
F11 is full screen and F12 takes a screenshot.
.SH COMMANDS
)";

constexpr std::string_view kManualClosing = R"(.SH EXIT STATUS
.TP
.B 0
Report 0 or 9, no keys left, or the frame limit.
.TP
.B 1
Any other report, a failed test, an error found by check, or output that could not be written.
.TP
.B 2
A program that cannot be loaded, or a wrong command line.
.TP
.B 130
Ctrl-C.
.SH SEE ALSO
The manual in share/doc/inkey under the installation's prefix.
)";

/// Whole lines in which roff takes nothing for a request.
std::string forRoff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char character : text) {
        if (character == '\\')
            escaped += "\\e";
        else if (character == '-')
            escaped += "\\-";
        else
            escaped += character == '\n' ? "\n\\&" : std::string(1, character);
    }
    return escaped + '\n';
}

std::string manualSection(const CLI::App& command) {
    const CLI::Formatter formatter;
    std::string text = fmt::format(".SS inkey {}\n{}", command.get_name(), forRoff(command.get_description()));
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr() || option->get_group().empty()) continue;
        text += fmt::format(".TP\n\\fB{}\\fR{}",
                            forRoff(option->get_name(false, true) + formatter.make_option_opts(option)),
                            forRoff(option->get_description()));
    }
    return text + ".PP\n.nf\n" + forRoff(command.get_footer()) + ".fi\n";
}

}  // namespace

void addManual(CLI::App& app) {
    app.add_subcommand("manual", "Print the man page")->group("")->callback([&app] {
        using Holds = tape::Format::Holds;
        std::string text =
            fmt::format(kManualOpening, tape::listFormats(Holds::listing), tape::listFormats(Holds::tape),
                        tape::listFormats(Holds::snapshot), tape::listFormats(Holds::archive));
        for (const CLI::App* command : std::as_const(app).get_subcommands({}))
            if (!command->get_group().empty()) text += manualSection(*command);
        system::writeOutput(text.append(kManualClosing));
    });
}

}  // namespace inkey::cli
