// Runs a BASIC program inside another program: types an answer, holds a key, takes a tape and reads the screen.
#include <iostream>

#include "interpreter/runtime/run.hpp"
#include "interpreter/runtime/view.hpp"
#include "interpreter/source/load.hpp"

constexpr const char* kProgram = R"(
10 INPUT "Side? ";s: PRINT AT 2,4;"Diagonal ";s*SQR 2
20 PAUSE 0: IF INKEY$="s" THEN SAVE "square" SCREEN$
)";

int main() try {
    namespace runtime = inkey::runtime;
    const inkey::source::Loaded loaded = inkey::source::loadBytes(kProgram, "square.bas");
    if (!loaded.ok()) {
        std::cerr << format(loaded.diagnostics);
        return 1;
    }

    constexpr runtime::Ticks kLimit = 60 * runtime::kTicksPerSecond;
    runtime::Machine machine = runtime::powerOn();
    runtime::start(machine, loaded.program);
    runtime::addScriptedKeys(machine, {'1', '0', inkey::screen::key::kEnter});
    if (runtime::run(machine, kLimit) != runtime::Stop::wantsKey) return 1;

    runtime::pressKey(machine, 's');
    if (runtime::run(machine, kLimit) != runtime::Stop::wantsTape) return 1;
    runtime::releaseKey(machine, 's');

    std::cout << "saved " << runtime::tapeRequest(machine).toSave.size() << " blocks\n";
    runtime::tapeWasSaved(machine);
    if (runtime::run(machine, kLimit) != runtime::Stop::report) return 1;

    std::cout << runtime::screenText(machine)[2] << '\n' << machine.report->text() << '\n';
} catch (...) {
    std::cerr << "inkey could not run the program\n";
    return 1;
}
