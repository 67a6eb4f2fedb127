#include "interpreter/hosts/web/program_file.hpp"

#include <algorithm>

#include "interpreter/driver/user_error.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/source/contents.hpp"
#include "interpreter/tools/page/packed_snapshot.hpp"

namespace inkey::web {
namespace {

source::Contents contentsOf(const ProgramFile& file) {
    if (!file.name.ends_with(page::kPackedSnapshotExtension))
        return source::readContents(file.bytes.data, file.name);
    auto snapshot = std::make_shared<const tape::Snapshot>(page::unpack(file.bytes.data));
    return {file.name, {{.name = file.name, .ownName = file.name, .snapshot = std::move(snapshot)}}};
}

}  // namespace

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

source::Loaded load(const ProgramFile& file) {
    source::Loaded loaded = source::loadChosen(contentsOf(file), loadOptionsOf(file));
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
