// Each program in programs/ must print what PC-BASIC printed. record.py makes the .txt files.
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

TEST_CASE("programs are detected as Microsoft BASIC and print what PC-BASIC prints") {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(INKEY_SOURCE_DIR "/tests/microsoft/programs")) {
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

}  // namespace
}  // namespace inkey::tests
