// Runs a BASIC program inside another program, types an answer, and reads the screen.
#include <iostream>

#include "interpreter/runtime/run.hpp"
#include "interpreter/runtime/view.hpp"
#include "interpreter/source/load.hpp"

int main() try {
    namespace runtime = inkey::runtime;
    const inkey::source::Loaded loaded =
        inkey::source::loadBytes(R"(10 INPUT "Side? ";s: PRINT AT 2,4;"Diagonal ";s*SQR 2)", "square.bas");
    if (!loaded.ok()) {
        std::cerr << format(loaded.diagnostics);
        return 1;
    }

    runtime::Machine machine = runtime::powerOn();
    runtime::start(machine, loaded.program);
    machine.keyboard.script = {'1', '0', inkey::screen::key::kEnter};
    if (runtime::run(machine, 60 * runtime::kTicksPerSecond) != runtime::Stop::report) return 1;

    std::cout << runtime::screenText(machine)[2] << '\n' << machine.report->text() << '\n';
} catch (...) {
    std::cerr << "inkey could not run the program\n";
    return 1;
}
