// libFuzzer's way in. One program serves every target, chosen by $INKEY_FUZZ_TARGET.
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "tests/fuzz/targets.hpp"

namespace {

const inkey::fuzz::Target& chosenTarget() {
    const char* const name = std::getenv("INKEY_FUZZ_TARGET");
    for (const inkey::fuzz::Target& target : inkey::fuzz::kTargets)
        if (name != nullptr && target.name == name) return target;
    throw std::invalid_argument("set INKEY_FUZZ_TARGET to the name of a folder of seeds");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const inkey::fuzz::Target& target = chosenTarget();
    target.feed({reinterpret_cast<const char*>(data), size});
    return 0;
}
