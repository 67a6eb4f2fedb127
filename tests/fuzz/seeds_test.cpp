#include <doctest/doctest.h>

#include <filesystem>

#include "interpreter/hosts/system/files.hpp"
#include "tests/fuzz/targets.hpp"

// A seed that is refused would leave the fuzzer to find its own way past the parser.
TEST_CASE("each fuzz target accepts its seeds") {
    const std::filesystem::path seeds = INKEY_SOURCE_DIR "/tests/fuzz/seeds";
    for (const inkey::fuzz::Target& target : inkey::fuzz::kTargets)
        for (const auto& seed : std::filesystem::directory_iterator(seeds / target.name))
            CHECK_MESSAGE(target.feed(inkey::system::readFile(seed)), seed.path().string());
}
