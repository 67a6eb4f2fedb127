#include "interpreter/hosts/web/exploration.hpp"

#include "interpreter/tape/formats.hpp"
#include "interpreter/tools/golden/words.hpp"

namespace inkey::web {
namespace {

constexpr std::size_t kExplorersMemory = std::size_t{128} << 20;

explore::Options exploringOptions(const ProgramFile& files) {
    explore::Options options{.settings = {.program = "../" + files.name, .load = loadOptionsOf(files)},
                             .memory = kExplorersMemory};
    for (const NamedFile& file : files.others) {
        if (tape::formatOf(file.name).id != tape::Format::play) continue;
        try {
            golden::Script script = golden::parseScript(file.bytes.data);
            if (pathFrom(file.name, script.program) == files.name && script.load == options.settings.load)
                options.scripts.push_back(std::move(script));
        } catch (const golden::LineError&) {
            // Running the tests says what is wrong with it.
        }
    }
    return options;
}

}  // namespace

Exploration::Exploration(const ProgramFile& files)
    : files_(files), explorer_({.loaded = loaded_, .tapes = &tapes_}, exploringOptions(files)) {}

ExploreProgress Exploration::runRound() {
    const std::vector<explore::Task> tasks = explorer_.nextRound();
    for (const explore::Task& task : tasks) task();
    return {tasks.empty(), explorer_.isSearching(), explorer_.search().reached().count(), explorer_.statements(),
            explorer_.search().bugs().size()};
}

std::vector<NamedFile> Exploration::files() const {
    std::vector<NamedFile> made;
    const auto isTaken = [&](const std::string& name) {
        const auto isOfTest = [&](const NamedFile& file) { return file.name.starts_with(name); };
        return std::ranges::any_of(made, isOfTest) || std::ranges::any_of(files_.others, isOfTest);
    };
    for (const auto& [test, knownAs] : explorer_.results().findings) {
        if (knownAs) continue;
        std::string name;
        for (int number = 1; name.empty() || isTaken(name); ++number)
            name = "tests/" + test.fileName(std::filesystem::path(files_.name).stem().string(), number);
        made.push_back({name, {test.script}});
        if (!test.golden.empty()) made.push_back({name + ".golden", {test.golden}});
    }
    return made;
}

std::shared_ptr<Exploration> startExploring(const ProgramFile& files) {
    return std::make_shared<Exploration>(files);
}

}  // namespace inkey::web
