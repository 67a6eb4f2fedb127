// A program as a page holds it, and the machine that runs it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/driver/choices.hpp"
#include "interpreter/runtime/machine.hpp"
#include "interpreter/source/load.hpp"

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
};

template <typename Value, std::size_t size>
std::optional<Value> valueNamed(std::string_view name, const std::array<driver::Named<Value>, size>& names) {
    const auto found = std::ranges::find(names, name, &driver::Named<Value>::first);
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

source::LoadOptions loadOptionsOf(const ProgramFile& file);
/// Throws driver::UserError with the first few errors, if there are any.
void requireNoErrors(std::vector<source::Diagnostic> diagnostics);
/// Throws likewise.
source::Loaded load(const ProgramFile& file);

runtime::Machine startedMachine(const source::Loaded& loaded, const runtime::Settings& settings);
/// For a person's run that a test script can repeat.
runtime::Settings repeatableSettings(std::uint16_t seed);

}  // namespace inkey::web
