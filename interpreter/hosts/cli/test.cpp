
#include "interpreter/hosts/cli/commands.hpp"
#include "interpreter/hosts/native/testing/suite.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::cli {
namespace {

native::Shard readShard(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto read = [](std::string_view digits) { return syntax::wholeNumber<unsigned>(digits).value_or(0); };
    const native::Shard shard{read(text.substr(0, slash)), read(text.substr(slash + 1))};
    if (slash == std::string_view::npos || shard.index == 0 || shard.index > shard.count)
        throw CLI::ValidationError("--shard", "takes I/N, with I from 1 to N, such as 2/4");
    return shard;
}

void addSelection(CLI::App& command, native::SuiteOptions& options) {
    command.add_option("--filter", options.filters, "Run only tests whose path holds TEXT; * and ? are wildcards")
        ->allow_extra_args(false)
        ->type_name("TEXT");
    command.add_option("--exclude", options.exclusions, "Leave out tests whose path holds TEXT")
        ->allow_extra_args(false)
        ->type_name("TEXT");
    command
        .add_option_function<std::string>(
            "--shard", [&options](const std::string& text) { options.shard = readShard(text); },
            "Run the Ith of N shares of the tests")
        ->type_name("I/N");
    command.add_option("-j,--jobs", options.jobs, "Run N tests at once (default: one on each core)")
        ->check(CLI::Range(1, kMostJobs).description(""))
        ->type_name("N");
}

void addReports(CLI::App& command, native::SuiteOptions& options) {
    command.add_flag("-v,--verbose", options.verbose, "Name the tests that pass too");
    command.add_option("--junit", options.junit, "Write the results as JUnit XML")->type_name("FILE");
    command.add_flag("--coverage", options.coverage, "Print the percentage of each program's statements that ran");
    command.add_option("--lcov", options.lcov, "Write the coverage in lcov's format")->type_name("FILE");
    command.add_option("--annotate", options.listing, "Write listings that mark the statements that never ran")
        ->type_name("FILE");
}

}  // namespace

void addTest(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("test", "Compare programs and play-throughs with their golden screens");
    command.footer(R"(NAME.bas is compared with NAME.golden, and the script NAME.play with NAME.play.golden.
`inkey run game.bas --record NAME.play` writes a script as you play. Or write one:
  inkey script 1
  program game.bas
  seed 1
  wait "Press any key"
  snapshot title
  press space "ppaa"
  type "Fred"
  press "a" until "You win"
  hold "p" for 20 frames
  expect "Well done"
  expect value score = 10
  expect report 9

Exit status: 0 if there are tests and they all pass, 1 if not, 2 if a path cannot be read.

Examples:
  inkey test --update hello.bas     write hello.golden
  inkey test hello.bas              compare with it
  inkey test tests --filter fight
  inkey test tests --shrink         the shrunk programs against the same goldens
  inkey test tests --shard 2/4 --junit results.xml --lcov coverage.info)");
    auto& options = onRun<native::SuiteOptions>(command, native::runSuite);
    command.add_option("paths", options.paths, "Programs, scripts, and folders to search for them")
        ->required()
        ->type_name("PATH");
    command.add_flag("--update", options.update, "Write the goldens that are missing or differ");
    addSelection(command, options);
    addReports(command, options);
    addRewrites(command, options.rewrite, {"--update", "--coverage", "--lcov", "--annotate"});
}

}  // namespace inkey::cli
