#pragma once

#include <doctest/doctest.h>

#include <string>

#include "interpreter/tools/golden/script_runner.hpp"

namespace inkey::golden {

constexpr std::string_view kHeading = "inkey script 1\nprogram game.bas\n";

inline source::Loaded loadedFrom(std::string_view program, const source::LoadOptions& options = {}) {
    source::Loaded loaded = source::loadBytes(program, "game.bas", options);
    REQUIRE(format(loaded.diagnostics) == "");
    return loaded;
}

/// `lines` start at line 3 of the script.
inline Snapshots played(std::string_view program, std::string_view lines) {
    const Script script = parseScript(std::string(kHeading).append(lines));
    return runScript(script, {loadedFrom(program, script.load)});
}

inline Snapshots playedAlone(std::string_view program) { return runWithoutScript({loadedFrom(program)}); }

/// "LINE: cause", or nothing if the work succeeds.
template <typename Work>
std::string errorOf(Work work) {
    try {
        work();
        return "";
    } catch (const LineError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
}

inline std::string failureOf(std::string_view program, std::string_view lines) {
    return errorOf([&] { played(program, lines); });
}

}  // namespace inkey::golden
