// The options that several subcommands share.
#include <fmt/format.h>

#include <limits>
#include <string>

#include "interpreter/driver/choices.hpp"
#include "interpreter/hosts/cli/commands.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::cli {
namespace {

using Holds = tape::Format::Holds;

constexpr unsigned kLargestScale = 16;

template <typename Value, typename Choices>
void addChoice(CLI::App& command, const std::string& name, Value& value, const Choices& choices,
               const std::string& help) {
    std::vector<std::string> words;
    words.reserve(choices.size());
    for (const auto& choice : choices) words.emplace_back(choice.first);
    const auto choose = [&value, choices](const std::string& word) {
        for (const auto& choice : choices)
            if (choice.first == word) value = choice.second;
    };
    command.add_option_function<std::string>(name, choose, help)
        ->check(CLI::IsMember(words).description(""))
        ->type_name(CLI::detail::join(words, "|"));
}

/// CLI11 alone would read a leading zero as octal, and let a negative number wrap round.
template <typename Whole>
void addWhole(CLI::App& command, const std::string& name, std::optional<Whole>& value, const std::string& help,
              Whole least = 0, Whole most = std::numeric_limits<Whole>::max()) {
    const auto read = [&value, name, least, most](const std::string& text) {
        value = syntax::wholeNumber<Whole>(text);
        if (!value || *value < least || *value > most)
            throw CLI::ValidationError(name, fmt::format("takes a whole number from {} to {}", least, most));
    };
    command.add_option_function<std::string>(name, read, help)->type_name("N");
}

CLI::Option* addPath(CLI::App& command, const std::string& name, std::filesystem::path& path,
                     const std::string& help) {
    return command.add_option(name, path, help)->type_name("FILE");
}

void addShowing(CLI::App& command, native::Showing& showing) {
    using native::Showing;
    std::vector<CLI::Option*> earlier;
    const auto add = [&](const std::string& name, Showing choice, const std::string& help) {
        CLI::Option* flag = command.add_flag_callback(
            name, [&showing, choice] { showing = choice; }, help);
        for (CLI::Option* other : earlier) flag->excludes(other);
        earlier.push_back(flag->option_text(" "));
    };
    add("--window", Showing::window, "Show the screen in a window (the default, if a display answers)");
    add("--terminal", Showing::terminal, "Show the screen in this terminal, in colour");
    add("--plain", Showing::plain, "Write plain text and read keys from standard input (the default in a pipe)");
    add("--headless", Showing::headless, "Show nothing, then print the last screen as text");
}

std::string checkScreenshotName(const std::string& name) {
    return tape::formatOf(name).holds == Holds::picture
               ? ""
               : "the name must end in " + tape::listFormats(Holds::picture);
}

}  // namespace

void addWholeNumber(CLI::App& command, const std::string& name, std::optional<unsigned>& value,
                    const std::string& help, unsigned least, unsigned most) {
    addWhole(command, name, value, help, least, most);
}

void addLoadOptions(CLI::App& command, source::LoadOptions& options) {
    addChoice(command, "--dialect", options.dialect, driver::withAuto(driver::kDialectNames),
              "Which BASIC the file is written in");
    addChoice(command, "--escapes", options.escapes, driver::withAuto(driver::kEscapesNames),
              "How the file spells graphics and colour codes");
    addChoice(command, "--model", options.model, syntax::kModelNames,
              "Which Spectrum runs it; auto is a 128K for a program that uses 128 BASIC, and issue2 an early 48K");
    command
        .add_option("--program", options.tapeProgram,
                    "Which program of a tape or an archive: its name, or its place from 1")
        ->type_name("NAME");
}

void addNoLimit(CLI::App& command, bool& limitTo48K) {
    command.add_flag_callback(
        "--no-48k-limit", [&limitTo48K] { limitTo48K = false; }, "Let the program and its variables outgrow 48K");
}

void addRunOptions(CLI::App& command, native::RunOptions& options) {
    addPath(command, "file", options.file,
            fmt::format("A program ({}), a game's name, or - for standard input",
                        tape::listFormats(&tape::Format::holdsProgram)))
        ->transform([](const std::string& name) { return fileOrGame(name).string(); })
        ->required();
    addShowing(command, options.showing);
    addWholeNumber(command, "--scale", options.scale, "Make the window N times the Spectrum's size", 1U,
                   kLargestScale);
    addChoice(command, "--speed", options.speed, driver::kSpeedNames, "The pace of the window and the terminal");
    addLoadOptions(command, options.load);
    addWhole(command, "--seed", options.seed, "Start RND from N; a bare RANDOMIZE then leaves it alone");
    command.add_option("--keys", options.keys, "Keys to press as the program asks for them; \\n is ENTER")
        ->type_name("TEXT");
    addWhole(command, "--max-frames", options.maxFrames, "Stop after N frames of Spectrum time (50 a second)");
    addPath(command, "--screenshot", options.screenshot,
            "Write the last screen as " + tape::listFormats(Holds::picture))
        ->check(checkScreenshotName);
    addPath(command, "--sound", options.sound, "Write the sound as a WAV file");
    addPath(command, "--printer", options.printer,
            "Write LPRINT, LLIST and COPY as text, or as a picture if FILE ends in .png");
    addPath(command, "--tapes", options.tapeFolder, "The folder for SAVE and LOAD (default: the current one)")
        ->type_name("DIR");
    addPath(command, "--font", options.font, "768 bytes to use as the character set");
    addPath(command, "--rom", options.rom, "A 16K ROM image for machine code to call, and its character set");
    addNoLimit(command, options.limitTo48K);
    command.add_flag("--stats", options.stats,
                     "End standard error with a line of JSON: outcome, frames, statements");
}

}  // namespace inkey::cli
