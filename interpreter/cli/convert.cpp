#include "interpreter/convert/convert.hpp"

#include <memory>

#include "interpreter/cli/commands.hpp"
#include "interpreter/host/exit_status.hpp"
#include "interpreter/system/files.hpp"
#include "interpreter/system/streams.hpp"

namespace inkey::cli {
namespace {

struct ConvertArguments {
    std::string in;
    std::string out;
    convert::ConvertOptions options;
};

void addRenumber(CLI::App& command, std::optional<convert::Renumbering>& renumber) {
    const auto read = [&renumber](const std::vector<int>& numbers) {
        renumber.emplace().first = numbers[0];
        if (numbers.size() > 1) renumber->step = numbers[1];
    };
    command.add_option_function<std::vector<int>>("--renumber", read, "Renumber the lines and mend the jumps")
        ->delimiter(',')
        ->expected(1, 2)
        ->allow_extra_args(false)
        ->check(CLI::Range(1, syntax::kLastLineNumber))
        ->option_text("FIRST[,STEP]");
}

/// With an error, nothing is written.
std::vector<source::Diagnostic> convertFile(const ConvertArguments& arguments) {
    const auto& [in, out, options] = arguments;
    convert::Converted converted;
    try {
        converted =
            in == "-" ? convert::convertBytes(system::readStandardInput(), source::kStandardInputName, out, options)
                      : convert::convertBytes(system::readFile(in), in, out, options);
        if (!hasErrors(converted.diagnostics))
            system::writeAtomically(out == "-" ? "/dev/stdout" : out, converted.bytes);
    } catch (const system::FileError& error) {
        converted.diagnostics.push_back({.message = error.what()});
    }
    return std::move(converted.diagnostics);
}

}  // namespace

void addConvert(CLI::App& app, int& status) {
    CLI::App& command = *app.add_subcommand("convert", "Convert between .bas, .tap and .tzx, with nothing lost");
    command.footer(R"(Examples:
  inkey convert game.bas game.tap --autostart 10
  inkey convert game.tzx game.bas
  inkey convert old.bas new.bas --renumber 10,10)");
    const auto arguments = std::make_shared<ConvertArguments>();
    command.add_option("in", arguments->in, "The file to read")->required()->type_name("FILE");
    command.add_option("out", arguments->out, "The file to write, or - for text on standard output")
        ->required()
        ->type_name("FILE");
    addLoadOptions(command, arguments->options.load);
    addRenumber(command, arguments->options.renumber);
    command.add_option("--autostart", arguments->options.autostart, "The line at which the tape starts itself")
        ->check(CLI::Range(0, syntax::kLastLineNumber))
        ->option_text("LINE");
    command.callback([arguments, &status] {
        const auto diagnostics = convertFile(*arguments);
        system::writeError(format(diagnostics));
        status = hasErrors(diagnostics) ? host::kExitUsage : 0;
    });
}

}  // namespace inkey::cli
