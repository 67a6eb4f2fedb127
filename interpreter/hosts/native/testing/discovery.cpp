#include "interpreter/hosts/native/testing/discovery.hpp"

#include <map>
#include <set>

#include "interpreter/hosts/system/files.hpp"
#include "interpreter/source/directives.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/formats.hpp"
#include "interpreter/tools/golden/script.hpp"

namespace inkey::native {
namespace {

namespace fs = std::filesystem;
using tape::Format;
using tape::formatOf;

bool isFile(const fs::path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

/// Spares most programs a second loading.
bool mayInclude(const fs::path& program) {
    try {
        return source::mayInclude(system::peekAtFile(program, source::kMaxFileSize));
    } catch (const system::FileError&) {
        return false;  // Its own test reports this.
    }
}

/// One name for a file, however it was reached. A link keeps its own name, since it has its own golden.
fs::path identityOf(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

Test testFor(const fs::path& file, const fs::path& bounds) {
    Test test{file, formatOf(file).holdsProgram() ? Test::Kind::program : Test::Kind::script};
    if (formatOf(file).id == Format::golden) test = ownerOf(file);
    test.bounds = bounds.empty() ? "." : bounds;
    return test;
}

class Finder {
public:
    void add(const fs::path& path) {
        std::error_code error;
        if (!fs::exists(path, error))
            throw system::FileError(path, error ? error.message() : "there is no such file or folder");
        bounds_ = fs::is_directory(path) ? path : path.parent_path();
        if (fs::is_directory(path))
            search(path);
        else
            addTest(testFor(path, bounds_));
    }

    std::vector<Test> finish() {
        const std::set<fs::path> scripted = scriptedPrograms();
        const std::set<fs::path> included = includedListings(scripted);
        for (const Test& program : programs_)
            if (const fs::path path = resolved(program.path);
                path.empty() || !(scripted.contains(path) || included.contains(path)))
                addTest(program);
        std::vector<Test> tests;
        std::map<fs::path, int> usersOfGolden;
        for (const auto& [identity, test] : tests_) ++usersOfGolden[identityOf(test.golden())];
        for (auto& [identity, test] : tests_) {
            test.sharesGolden = usersOfGolden[identityOf(test.golden())] > 1;
            tests.push_back(std::move(test));
        }
        return tests;
    }

private:
    static fs::path resolved(const fs::path& path) {
        std::error_code error;
        return fs::canonical(path, error);
    }

    void addTest(Test test) {
        if (test.path.generic_string().starts_with("./")) test.path = test.path.lexically_relative(".");
        tests_.try_emplace(identityOf(test.path).string(), std::move(test));
    }

    void search(const fs::path& folder) {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
            if (!entry->path().filename().string().starts_with('.')) consider(*entry);
        if (error) throw system::FileError(folder, error.message());
    }

    void consider(const fs::directory_entry& entry) {
        std::error_code error;
        const Format::Id format = formatOf(entry.path()).id;
        if (entry.is_directory(error)) {
            if (!entry.is_symlink()) search(entry.path());
        } else if (entry.is_other(error)) {
            return;  // Reading a pipe could wait for ever.
        } else if (format == Format::bas) {
            programs_.push_back(testFor(entry.path(), bounds_));
        } else if (format == Format::play || format == Format::golden) {
            addTest(testFor(entry.path(), bounds_));
        }
    }

    std::set<fs::path> scriptedPrograms() const {
        std::set<fs::path> programs;
        for (const auto& [identity, test] : tests_) {
            if (test.kind != Test::Kind::script || programs_.empty()) continue;
            try {
                programs.insert(
                    resolved(besideScript(test.path, golden::programOfScript(system::readFile(test.path)))));
            } catch (const system::FileError&) {
                // The script's own test reports this.
            }
        }
        return programs;
    }

    /// Files that include each other stay tests, so that the cycle is reported.
    std::set<fs::path> includedListings(std::set<fs::path> games) const {
        for (const Test& program : programs_) games.insert(resolved(program.path));
        std::set<std::pair<fs::path, fs::path>> includes;
        for (const fs::path& game : games) {
            if (formatOf(game).id != Format::bas || !isFile(game) || !mayInclude(game)) continue;
            const source::Loaded loaded = source::loadFile(game);
            for (const source::TextFile& file : loaded.source.files()) includes.emplace(game, resolved(file.name));
        }
        std::set<fs::path> included;
        for (const auto& [game, file] : includes)
            if (!includes.contains({file, game})) included.insert(file);
        return included;
    }

    fs::path bounds_;
    std::map<std::string, Test> tests_;
    /// Each is a test unless a script plays it or a game includes it. One with a golden is found through that.
    std::vector<Test> programs_;
};

}  // namespace

fs::path Test::golden() const {
    if (kind == Kind::orphan) return path;
    return kind == Kind::script ? fs::path(path) += ".golden" : fs::path(path).replace_extension(".golden");
}

fs::path Test::named(const fs::path& name) const {
    fs::path file = besideScript(path, name);
    const fs::path way =
        fs::absolute(file).lexically_normal().lexically_relative(fs::absolute(bounds).lexically_normal());
    const Format& format = formatOf(system::realPath(file));
    std::error_code error;
    const bool isSpelledOut = way.empty() || *way.begin() == "..";
    if (!isSpelledOut || !(format.holdsProgram() || format.id == Format::rom || fs::is_directory(file, error)))
        system::requireInside(file, bounds);
    return file;
}

Test ownerOf(const fs::path& golden) {
    const fs::path stem = fs::path(golden).replace_extension();
    for (const Format& format : tape::kFormats) {
        if (!format.holdsProgram()) continue;
        const std::string capitals = syntax::upperCase(format.extension);
        for (const fs::path& program : {fs::path(stem) += format.extension, fs::path(stem) += capitals})
            if (isFile(program)) return {program};
    }
    if (stem.has_extension() && canBeScript(stem) && isFile(stem)) return {stem, Test::Kind::script};
    return {golden, Test::Kind::orphan};
}

std::vector<Test> discover(const std::vector<fs::path>& paths) {
    Finder finder;
    for (const fs::path& path : paths) finder.add(path);
    return finder.finish();
}

bool canBeScript(const fs::path& path) {
    return !formatOf(path).holdsProgram() && formatOf(path).id != Format::golden;
}

fs::path besideScript(const fs::path& script, const fs::path& path) {
    // Left to itself, a program named "-" would be standard input.
    const fs::path joined = (script.has_parent_path() || path != "-" ? script.parent_path() : ".") / path;
    // Tidying away ".." would go astray after a link to a folder.
    std::error_code error;
    const fs::path tidy = joined.lexically_normal();
    return tidy != "-" && fs::equivalent(joined, tidy, error) ? tidy : joined;
}

}  // namespace inkey::native
