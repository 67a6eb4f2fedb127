// Each program in programs/ must print what PC-BASIC printed. record.py makes the .txt files. Those in older/ have
// habits of earlier BASICs that it refuses.
#include <filesystem>
#include <fstream>
#include <iterator>

#include "tests/microsoft/listing.hpp"

namespace inkey::tests {
namespace {

std::string contentsOf(std::filesystem::path path, const char* extension) {
    std::ifstream file(path.replace_extension(extension));
    return {std::istreambuf_iterator<char>(file), {}};
}

void checkPrograms(const char* folder) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() != ".bas") continue;
        INFO(entry.path().string());
        Spectrum spectrum(contentsOf(entry.path(), ".bas"));
        for (const char key : contentsOf(entry.path(), ".keys"))
            spectrum.machine.keyboard.script.push_back(key == '\n' ? screen::key::kEnter : key);
        std::string printed = spectrum.run().outputs.transcript;
        REQUIRE(spectrum.machine.report);
        const runtime::Report& report = *spectrum.machine.report;
        if (report.code == runtime::ReportCode::statementLost)
            printed += "Undefined line number in " + std::to_string(report.place.line) + "\n";
        else
            CHECK(report.cause == "");
        CHECK(printed == contentsOf(entry.path(), ".txt"));
        ++count;
    }
    CHECK(count > 0);
}

TEST_CASE("programs are detected as Microsoft BASIC and print what PC-BASIC prints") {
    checkPrograms(INKEY_SOURCE_DIR "/tests/microsoft/programs");
}

TEST_CASE("crunched lines, and names that later became keywords") {
    checkPrograms(INKEY_SOURCE_DIR "/tests/microsoft/older");
}

}  // namespace
}  // namespace inkey::tests
