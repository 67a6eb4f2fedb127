// The targets whose input is a file that the host has to unpack.
#include <array>
#include <numeric>
#include <string>

#include "interpreter/convert/catalogue.hpp"
#include "interpreter/convert/convert.hpp"
#include "interpreter/hosts/system/load_file.hpp"
#include "tests/fuzz/running.hpp"
#include "tests/fuzz/targets.hpp"

namespace inkey::fuzz {
namespace {

bool openAs(std::string_view bytes, const std::string& name) {
    const source::Contents contents = system::openBytes(std::string(bytes), name);
    convert::catalogueOf(contents, {});
    convert::convertContents(contents, "fuzz.tap");
    const source::Loaded loaded = source::loadChosen(contents, {});
    if (loaded.ok()) runBriefly(loaded, loaded.program);
    return loaded.ok();
}

}  // namespace

// A .sna has no structure but its size, so the bytes become its registers, its system variables and its stack.
bool snapshotFile(std::string_view bytes) {
    constexpr std::size_t kRegisters = 27;
    constexpr std::size_t kStack = 32;
    if (openAs(bytes, "fuzz.z80")) return true;
    if (bytes.size() < kRegisters + kStack) return false;
    std::string sna(bytes.substr(0, kRegisters));
    sna.append(23552 - 16384, '\0').append(bytes.substr(kRegisters + kStack));
    sna.resize(kRegisters + 65368 - 16384 - kStack);
    sna.append(bytes.substr(kRegisters, kStack)).resize(kRegisters + 49152);
    return openAs(sna, "fuzz.sna");
}

bool archiveFile(std::string_view bytes) { return openAs(bytes, "fuzz.zip"); }

bool diskFile(std::string_view bytes) {
    constexpr std::size_t kChecksumAt = 127;
    std::string file(bytes);
    if (file.size() > kChecksumAt)
        file[kChecksumAt] = static_cast<char>(std::accumulate(file.begin(), file.begin() + kChecksumAt, 0));
    return openAs(file, "fuzz.bas");
}

bool foreignTape(std::string_view bytes) {
    constexpr std::array kNames = {"fuzz.ltp", "fuzz.spc", "fuzz.sta", "fuzz.tap"};
    return openAs(bytes, kNames[bytes.size() % kNames.size()]);
}

bool pictureFile(std::string_view bytes) {
    return !hasErrors(convert::convertBytes(bytes, "fuzz", "fuzz.scr").diagnostics);
}

}  // namespace inkey::fuzz
