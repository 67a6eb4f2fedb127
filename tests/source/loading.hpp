// What the tests of this folder share.
#pragma once

#include <doctest/doctest.h>
#include <unistd.h>

#include <filesystem>
#include <string>

#include "interpreter/source/load.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/syntax/listing.hpp"

namespace inkey::source {

/// The program in its plainest form, or its errors.
inline std::string listed(std::string_view bytes, const LoadOptions& options = {}) {
    const Loaded loaded = loadBytes(bytes, "t.bas", options);
    if (!loaded.ok()) return format(loaded.diagnostics);
    const syntax::Program& program = loaded.program.program;
    const syntax::Vocabulary vocabulary = syntax::vocabularyOf(program);
    std::string text;
    for (const syntax::Line& line : program.lines)
        text += std::to_string(line.number) + " " + syntax::listLine(line.text, program.dialect, vocabulary).text +
                "\n";
    return text;
}

inline std::string messages(std::string_view bytes, const LoadOptions& options = {}) {
    return format(loadBytes(bytes, "t.bas", options).diagnostics);
}

inline tape::Tape tapeOf(std::string_view text) { return toTape(loadBytes(text, "t.bas").program); }

class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("inkey-source-" + std::to_string(getpid()));
};

}  // namespace inkey::source

#define CHECK_HAS(whole, part) CHECK(doctest::String(std::string(whole).c_str()) == doctest::Contains(part))
