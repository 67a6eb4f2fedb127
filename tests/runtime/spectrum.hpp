// A fixture that runs a program given as text, for tests of any part.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "interpreter/driver/driver.hpp"
#include "interpreter/driver/input.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/runtime/view.hpp"
#include "interpreter/source/load.hpp"

namespace inkey::tests {

class Spectrum {
public:
    explicit Spectrum(std::string_view program, const runtime::Settings& settings = {},
                      const source::LoadOptions& options = {})
        : loaded(source::loadBytes(program, "test.bas", options)), machine(runtime::powerOn(settings)) {
        REQUIRE_MESSAGE(loaded.ok(), format(loaded.diagnostics));
        runtime::start(machine, loaded.program);
    }

    /// Goes on until a report, the last key, or an hour of Spectrum time.
    Spectrum& run(std::string_view keys = {}) {
        addScriptedKeys(machine, driver::parseKeys(keys));
        const runtime::Ticks limit = machine.clock.now + 3600 * runtime::kTicksPerSecond;
        outcome = driver::Driver(machine, {.serveTape = driver::tapesFrom(tapes),
                                           .limit = limit,
                                           .onOutputs = [&](const runtime::Outputs& more) { keep(more); }})
                      .runUnattended();
        return *this;
    }

    std::string row(int number) const {
        std::string text = runtime::screenText(machine).at(number);
        return text.erase(text.find_last_not_of(' ') + 1);
    }
    std::string report() const { return machine.report ? machine.report->text() : "still running"; }
    std::string cause() const { return machine.report ? machine.report->cause : ""; }

    source::Loaded loaded;
    runtime::Machine machine;
    tape::MemoryTapes tapes;
    runtime::Outputs outputs;  ///< All of them so far.
    driver::Status outcome = driver::Status::report;

private:
    void keep(const runtime::Outputs& more) {
        const auto append = [](auto& all, const auto& extra) { all.insert(all.end(), extra.begin(), extra.end()); };
        append(outputs.transcript, more.transcript);
        append(outputs.scrolledOff, more.scrolledOff);
        append(outputs.printer, more.printer);
        append(outputs.tones, more.tones);
        append(outputs.warnings, more.warnings);
    }
};

}  // namespace inkey::tests
