
#include "interpreter/hosts/cli/commands.hpp"
#include "interpreter/hosts/native/testing/explore_program.hpp"

namespace inkey::cli {

void addExplore(CLI::App& app) {
    constexpr unsigned kFewestMegabytes = 16;
    constexpr unsigned kMostMegabytes = 1 << 20;
    CLI::App& command =
        *app.add_subcommand("explore", "Play a program with no help, find its bugs and write its tests");
    command.footer(
        R"(It writes scripts and goldens that cover all that it reached, and a script that fails for each bug: an error
report, a loop that never ends or looks at the keys, a GO SUB stack that only grows, or a condition that is false.
It starts from the scripts that are in the folder, and replaces none. Ctrl-C keeps what it has found.

Exit status: 0 if it found no bug and came to the text, 1 if not, 2 if it cannot start.

Examples:
  inkey explore game.bas --out tests
  inkey explore game.bas --out tests --until "YOU WIN" --seconds 300
  inkey explore game.bas --out tests --always "gold >= 0" --always "hp <= 20"
  inkey debug tests/game-error-850.play)");
    auto& options = onRun<native::ExploreOptions>(command, native::exploreProgram);
    command.add_option("file", options.file, "A program, a tape, a snapshot, an archive, or a game's name")
        ->transform([](const std::string& name) { return fileOrGame(name).string(); })
        ->required()
        ->type_name("FILE");
    command.add_option("--out", options.out, "The folder for the scripts and their goldens")
        ->check([](const std::string& name) { return name.empty() ? "takes the name of a folder" : ""; })
        ->required()
        ->type_name("DIR");
    addWholeNumber(command, "--seconds", options.seconds, "Take about N seconds (default: 60)", 1);
    command.add_option("--until", options.until, "Also find a way to a screen with this text")->type_name("TEXT");
    command
        .add_option("--always", options.always,
                    "BASIC that has to be true whenever the program waits; may be repeated")
        ->allow_extra_args(false)
        ->type_name("CONDITION");
    addWholeNumber(command, "--rounds", options.rounds, "Search for N rounds, to repeat a run exactly", 1);
    addWholeNumber(command, "--memory", options.megabytes, "Keep at most N megabytes of plays (default: 256)",
                   kFewestMegabytes, kMostMegabytes);
    addWholeNumber(command, "-j,--jobs", options.jobs, "Use N threads (default: one on each core)", 1, kMostJobs);
    addLoadOptions(command, options.load);
    command.add_option("--tapes", options.tapeFolder, "Where LOAD looks (default: beside the program)")
        ->type_name("DIR");
    command.add_option("--rom", options.rom, "A 16K ROM image for machine code to call")->type_name("FILE");
    addNoLimit(command, options.limitTo48K);
}

}  // namespace inkey::cli
