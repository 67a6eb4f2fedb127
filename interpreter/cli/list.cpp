#include <memory>

#include "interpreter/cli/commands.hpp"
#include "interpreter/convert/catalogue.hpp"
#include "interpreter/host/exit_status.hpp"
#include "interpreter/system/load_file.hpp"
#include "interpreter/system/streams.hpp"

namespace inkey::cli {
namespace {

struct ListArguments {
    std::string file;
    source::LoadOptions load;
};

}  // namespace

void addList(CLI::App& app, int& status) {
    CLI::App& command =
        *app.add_subcommand("list", "Show what a tape, a snapshot or an archive holds, and its programs");
    command.footer(R"(Exit status: 0, or 2 if some of the file cannot be read.

Examples:
  inkey list game.tzx
  inkey list games.zip --program 2)");
    const auto arguments = std::make_shared<ListArguments>();
    command.add_option("file", arguments->file, "The file to list, or - for standard input")
        ->required()
        ->type_name("FILE");
    addLoadOptions(command, arguments->load);
    command.callback([arguments, &status] {
        const convert::Catalogue catalogue =
            convert::catalogueOf(system::openFile(fileOrGame(arguments->file)), arguments->load);
        system::writeOutput(catalogue.text);
        system::writeError(format(catalogue.diagnostics));
        status = hasErrors(catalogue.diagnostics) ? host::kExitUsage : 0;
    });
}

}  // namespace inkey::cli
