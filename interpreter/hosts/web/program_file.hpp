// A program as a page holds it, and the machine that runs it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/driver/choices.hpp"
#include "interpreter/runtime/machine.hpp"
#include "interpreter/source/contents.hpp"

namespace inkey::web {

/// JavaScript sees a std::string as text, and this as a Uint8Array.
struct Bytes {
    std::string data;
};

struct NamedFile {
    std::string name;
    Bytes bytes;
};

/// The settings are in the words of the command line.
struct ProgramFile {
    std::string name;
    Bytes bytes;
    std::string dialect;
    std::string escapes;
    std::string model;
    std::vector<NamedFile> others;  ///< Their names and its own are paths from one folder.
};

template <typename Value, std::size_t size>
std::optional<Value> valueNamed(std::string_view name, const std::array<driver::Named<Value>, size>& names) {
    const auto found = std::ranges::find(names, name, &driver::Named<Value>::first);
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

inline std::filesystem::path folderOf(const std::string& name) { return std::filesystem::path(name).parent_path(); }
/// The name of the file that a path in the file `from` leads to.
std::string pathFrom(const std::string& from, const std::string& path);
/// Of the program's own file or of one of the others. Throws driver::UserError.
const std::string& bytesOf(const ProgramFile& files, const std::string& name);
/// The same files, with another as the program. Throws likewise.
ProgramFile programNamed(const ProgramFile& files, const std::string& name);
source::Contents contentsOf(const ProgramFile& file);
/// A tape::Inflate.
std::optional<std::string> inflated(std::string_view packed, std::size_t limit);

source::LoadOptions loadOptionsOf(const ProgramFile& file);
/// Throws driver::UserError with the first few errors, if there are any.
void requireNoErrors(std::vector<source::Diagnostic> diagnostics);
/// Throws likewise.
source::Loaded load(const ProgramFile& file, const source::LoadOptions& options);
inline source::Loaded load(const ProgramFile& file) { return load(file, loadOptionsOf(file)); }

runtime::Machine startedMachine(const source::Loaded& loaded, const runtime::Settings& settings);
/// For a person's run that a test script can repeat.
runtime::Settings repeatableSettings(std::uint16_t seed);

}  // namespace inkey::web
