#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "interpreter/hosts/cli/commands.hpp"
#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/system/process.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/syntax/likely_word.hpp"
#include "screen/window/window.hpp"

namespace inkey::cli {
namespace {

void addCommands(CLI::App& app) {
    addRun(app);
    addDebug(app);
    addTest(app);
    addExplore(app);
    addCheck(app);
    addConvert(app);
    addList(app);
    addProfile(app);
    addDap(app);
    addLsp(app);
    addGames(app);
    addManual(app);
    addCompletion(app);
}

void refuseMistypedCommand(const CLI::App& app, const std::string& word) {
    std::error_code ignored;
    if (exists(fileOrGame(word), ignored)) return;
    if (const auto likely = syntax::likelyWord(word, commandNames(app)))
        throw CLI::ValidationError(
            fmt::format("there is no command or file \"{}\"; did you mean \"inkey {}\"?", word, *likely));
}

/// `inkey FILE` is short for `inkey run FILE`, and `inkey help test` for `inkey test --help`. CLI11 takes its
/// arguments last first.
std::vector<std::string> argumentsFor(const CLI::App& app, std::vector<std::string> arguments) {
    std::error_code ignored;
    if (!arguments.empty() && arguments[0] == "help" && !std::filesystem::is_regular_file("help", ignored)) {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
    }
    const auto isFirst = [&](const CLI::App* command) { return command->check_name(arguments[0]); };
    if (arguments.empty() || (app.get_subcommands(isFirst).empty() && !app.get_option_no_throw(arguments[0]))) {
        if (!arguments.empty()) refuseMistypedCommand(app, arguments[0]);
        arguments.insert(arguments.begin(), "run");
    }
    std::ranges::reverse(arguments);
    return arguments;
}

int obey(std::vector<std::string> arguments) {
    CLI::App app("inkey runs Sinclair BASIC as a 48K or 128K ZX Spectrum does.", "inkey");
    app.set_version_flag("--version", "inkey " INKEY_VERSION);
    app.require_subcommand(1);
    // On Windows, CLI11 would take the path /games/maze.bas for an option.
    app.allow_windows_style_options(false);
    app.footer(R"(Examples:
  inkey game.bas        run a program; a tape, a snapshot or an archive will do too
  inkey dorin           play one of the games that "inkey games" lists
  inkey                 the BASIC prompt
  inkey help run        the options of one command)");
    addCommands(app);
    try {
        app.parse(argumentsFor(app, std::move(arguments)));
    } catch (const CLI::RuntimeError& ended) {
        return ended.get_exit_code();
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        system::writeOutput(text.str());
    } catch (const CLI::ParseError& error) {
        system::complain(std::string(error.what()) + " (--help lists the options)");
        return native::kExitUsage;
    }
    return 0;
}

int obeyOrComplain(std::vector<std::string> arguments) {
    try {
        return obey(std::move(arguments));
    } catch (const system::OutputError& error) {
        if (error.isClosedPipe()) return 0;
        system::complain(error.what());
        return native::kExitFailure;
    } catch (const std::bad_alloc&) {
        system::complain("this computer has run out of memory");
        return native::kExitFailure;
    } catch (const std::exception& error) {
        system::complain(error.what());
        return native::kExitUsage;
    }
}

}  // namespace
}  // namespace inkey::cli

int main(int argc, char** argv) {
    const int status = inkey::cli::obeyOrComplain(inkey::system::startProcess(argc, argv));
    if (status != 0) inkey::system::letMessagesBeRead();
    if (inkey::screen::windowWasLost()) std::_Exit(status);
    return status;
}
