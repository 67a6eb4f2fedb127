#include "interpreter/hosts/native/testing/tested_program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/driver/messages.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/load_file.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/tools/golden/script_expressions.hpp"
#include "screen/display/characters.hpp"

namespace inkey::native {
namespace {

namespace fs = std::filesystem;

fs::path namedTapeFolder(const Test& test, const std::string& name) {
    fs::path folder = test.named(name);
    if (std::error_code error; fs::is_directory(folder, error)) return folder;
    throw TestFailure("malformed script", test.path, {0, "there is no folder of tapes " + folder.string()});
}

}  // namespace

TestFailure::TestFailure(std::string kindOfFailure, const fs::path& file, const golden::LineError& error,
                         std::string details)
    : TestFailure(std::move(kindOfFailure), driver::located(file.string(), error.line(), error.what()),
                  std::move(details)) {}

golden::Script readScript(const fs::path& path) {
    try {
        return golden::parseScript(system::readFile(path));
    } catch (const golden::LineError& error) {
        throw TestFailure("malformed script", path, error);
    }
}

std::string nameInScript(const fs::path& file, const fs::path& folder) {
    std::string name = fs::proximate(file, fs::absolute(folder)).generic_string();
    if (screen::safeText(name) != name)
        throw system::FileError(file, "a script is text, and cannot hold this name: rename it");
    return name;
}

std::string shellWord(const fs::path& path) {
    const auto isPlain = [](char code) {
        return syntax::isAlphanumeric(code) || std::string_view("/:._-+").find(code) != std::string_view::npos;
    };
    std::string word = path.generic_string();
    if (word.starts_with('-')) word.insert(0, "./");
    if (std::ranges::all_of(word, isPlain)) return word;
    std::string quoted;
    for (const char code : word) {
        if (static_cast<unsigned char>(code) < ' ')
            quoted += fmt::format("'$'\\{:03o}''", +code);
        else
            quoted += code == '\'' ? "'\\''" : std::string(1, code);
    }
    return '\'' + quoted + '\'';
}

TestedProgram::TestedProgram(const Test& test, const golden::Script& script, const source::Rewrite& rewrite)
    : file(script.program.empty() ? test.path : test.named(script.program)),
      loaded(source::loadFile(file, script.load)),
      tapes(system::TapePlaces{script.tapes ? namedTapeFolder(test, *script.tapes) : file.parent_path(), file,
                               script.load.tapeProgram, test.bounds}) {
    if (rewrite) loaded.setFromOutside = variablesSetBy(script, loaded.program.program);
    setup.rewritten = applyRewrite(rewrite, loaded);
    setup.isInterrupted = system::isInterrupted;
    if (script.rom) setup.rom = system::readRom(test.named(*script.rom));
}

std::string TestedProgram::advice() const {
    const std::string& option = setup.rewritten.option;
    return fmt::format("To see why: inkey {} {}", option.empty() ? "check" : "run " + option, shellWord(file));
}

}  // namespace inkey::native
