#include "interpreter/hosts/web/program_file.hpp"

#include <algorithm>

#include "interpreter/driver/user_error.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/source/contents.hpp"
#include "interpreter/tape/snapshot_file.hpp"
#include "interpreter/tools/page/packed_snapshot.hpp"

namespace inkey::web {
namespace {

const std::string* findBytes(const ProgramFile& files, const std::string& name) {
    if (name == files.name) return &files.bytes.data;
    const auto found = std::ranges::find(files.others, name, &NamedFile::name);
    return found == files.others.end() ? nullptr : &found->bytes.data;
}

class OtherFiles final : public source::Folder {
public:
    explicit OtherFiles(ProgramFile files) : files_(std::move(files)) {}

    std::string read(const std::string& path) const override {
        if (const std::string* bytes = findBytes(files_, nameOf(path))) return *bytes;
        throw std::runtime_error("the program has no such file");
    }
    std::string nameOf(const std::string& path) const override { return pathFrom(files_.name, path); }

private:
    ProgramFile files_;
};

std::optional<tape::Snapshot> snapshotIn(const ProgramFile& file) {
    if (file.name.ends_with(page::kPackedSnapshotExtension)) return page::unpack(file.bytes.data);
    return tape::readSnapshot(file.bytes.data, file.name, inflated);
}

}  // namespace

std::string pathFrom(const std::string& from, const std::string& path) {
    return (folderOf(from) / path).lexically_normal().generic_string();
}

const std::string& bytesOf(const ProgramFile& files, const std::string& name) {
    if (const std::string* bytes = findBytes(files, name)) return *bytes;
    throw driver::UserError("the program has no file called " + name);
}

ProgramFile programNamed(const ProgramFile& files, const std::string& name) {
    ProgramFile program{.name = name, .bytes = {bytesOf(files, name)}, .others = files.others};
    program.others.push_back({files.name, files.bytes});
    std::erase_if(program.others, [&](const NamedFile& file) { return file.name == name; });
    return program;
}

source::Contents contentsOf(const ProgramFile& file) {
    source::Medium medium{.name = file.name, .ownName = file.name};
    try {
        if (const std::optional<tape::Snapshot> snapshot = snapshotIn(file))
            medium.snapshot = std::make_shared<const tape::Snapshot>(*snapshot);
        else
            medium = source::readMedium(file.bytes.data, file.name, file.name);
    } catch (const std::runtime_error& error) {
        medium.fault = error.what();
    }
    medium.folder = std::make_shared<OtherFiles>(file);
    return {file.name, {std::move(medium)}};
}

source::LoadOptions loadOptionsOf(const ProgramFile& file) {
    return {.dialect = valueNamed(file.dialect, driver::kDialectNames),
            .escapes = valueNamed(file.escapes, driver::kEscapesNames),
            .model = valueNamed(file.model, syntax::kModelNames).value_or(syntax::Model::automatic)};
}

void requireNoErrors(std::vector<source::Diagnostic> diagnostics) {
    constexpr std::size_t kMostShown = 3;
    std::erase_if(diagnostics, [](const auto& each) { return each.severity != source::Severity::error; });
    diagnostics.resize(std::min(diagnostics.size(), kMostShown));
    if (!diagnostics.empty()) throw driver::UserError(format(diagnostics));
}

source::Loaded load(const ProgramFile& file, const source::LoadOptions& options) {
    source::Loaded loaded = source::loadChosen(contentsOf(file), options);
    requireNoErrors(loaded.diagnostics);
    return loaded;
}

runtime::Machine startedMachine(const source::Loaded& loaded, const runtime::Settings& settings) {
    runtime::Machine machine = runtime::powerOn(settings);
    runtime::start(machine, loaded.program);
    return machine;
}

runtime::Settings repeatableSettings(std::uint16_t seed) {
    return {.seed = seed, .seedIsPinned = true, .promptsAnswerThemselves = false};
}

}  // namespace inkey::web
