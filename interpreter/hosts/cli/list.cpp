
#include "interpreter/convert/catalogue.hpp"
#include "interpreter/hosts/cli/commands.hpp"
#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/system/load_file.hpp"
#include "interpreter/hosts/system/streams.hpp"

namespace inkey::cli {
namespace {

struct ListArguments {
    std::string file;
    source::LoadOptions load;
};

int listFile(const ListArguments& arguments) {
    const convert::Catalogue catalogue =
        convert::catalogueOf(system::openFile(fileOrGame(arguments.file)), arguments.load);
    system::writeOutput(catalogue.text);
    system::writeError(format(catalogue.diagnostics));
    return hasErrors(catalogue.diagnostics) ? native::kExitUsage : 0;
}

}  // namespace

void addList(CLI::App& app) {
    CLI::App& command =
        *app.add_subcommand("list", "Show what a tape, a snapshot or an archive holds, and its programs");
    command.footer(R"(Exit status: 0, or 2 if some of the file cannot be read.

Examples:
  inkey list game.tzx
  inkey list games.zip --program 2)");
    auto& arguments = onRun<ListArguments>(command, listFile);
    command.add_option("file", arguments.file, "The file to list, or - for standard input")
        ->required()
        ->type_name("FILE");
    addLoadOptions(command, arguments.load);
}

}  // namespace inkey::cli
