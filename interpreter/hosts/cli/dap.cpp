#include "interpreter/hosts/cli/commands.hpp"
#include "interpreter/hosts/dap/serve.hpp"

namespace inkey::cli {

void addDap(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("dap", "Debug from an editor, over the Debug Adapter Protocol");
    command.footer(R"(An editor starts this command and talks to it on standard input and output.
The launch request takes program, and most options of inkey run. The manual's debug-adapter.md lists them.

Examples:
  VS Code   open a .bas file and press F5, with inkey's extension (the manual's editors.md)
  Neovim    require("dap").adapters.inkey = { type = "executable", command = "inkey", args = { "dap" } })");
    command.callback([] { throw CLI::RuntimeError(dap::serve()); });
}

}  // namespace inkey::cli
