
#include "interpreter/hosts/cli/commands.hpp"
#include "interpreter/hosts/lsp/serve.hpp"

namespace inkey::cli {

void addLsp(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("lsp", "Help an editor as you type, over the Language Server Protocol");
    command.footer(R"(An editor starts this command and talks to it on standard input and output.
The manual's editors.md says what it gives.

Examples:
  VS Code   open a .bas file, with inkey's extension
  Neovim    vim.lsp.config("inkey", { cmd = { "inkey", "lsp" }, filetypes = { "basic" } }))");
    auto& options = onRun<source::LoadOptions>(
        command, [](const auto& given) { return lsp::serve(given, protocol::standardStreams()); });
    addLoadOptions(command, options);
    command.add_flag("--stdio")->description("Changes nothing; some editors always pass it");
    command.add_option("--clientProcessId")
        ->description("The same; the server ends when its input does")
        ->type_name("N");
}

}  // namespace inkey::cli
