#include <memory>

#include "interpreter/cli/commands.hpp"
#include "interpreter/session/run_program.hpp"

namespace inkey::cli {

void addRun(CLI::App& app, int& status) {
    CLI::App& command = *app.add_subcommand("run", "Run a program (the word \"run\" may be left out)");
    command.footer(R"(Examples:
  inkey run game.bas
  inkey run game.tap --terminal --speed real
  echo xppaa | inkey run dorin.bas | cat
  inkey run dorin.bas --headless --seed 1 --keys xpp --screenshot floor.png)");
    const auto options = std::make_shared<session::RunOptions>();
    addRunOptions(command, *options);
    command.callback([options, &status] { status = session::runProgram(*options); });
}

}  // namespace inkey::cli
