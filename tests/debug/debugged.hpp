// A program in the debugger, with a prompt whose answers are kept.
#pragma once

#include <utility>

#include "interpreter/tools/debug/commands/commands.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {

inline runtime::Machine withKeys(std::string_view keys) {
    runtime::Machine machine = runtime::powerOn();
    machine.keyboard.script = driver::parseKeys(keys);
    return machine;
}

inline runtime::Machine started(std::string_view program, std::string_view keys = {}) {
    runtime::Machine machine = withKeys(keys);
    runtime::start(machine, Spectrum(program).loaded.program);
    return machine;
}

/// With no debugger.
inline runtime::Machine runAfresh(std::string_view program, std::string_view keys, debug::Moment moment) {
    struct Counter final : runtime::Observer {
        explicit Counter(debug::Moment moment) : wanted(moment) {}
        bool stopBefore(runtime::Machine& machine) override { return debug::momentOf(machine) >= wanted; }
        bool followsMachineCode() const override { return true; }
        bool stopBeforeInstruction(runtime::Machine& machine) override { return stopBefore(machine); }
        debug::Moment wanted;
    } counter(moment);
    runtime::Machine machine = started(program, keys);
    tape::MemoryTapes tapes;
    driver::Driver(machine, {.serveTape = driver::tapesFrom(tapes), .observer = &counter}).runUnattended();
    return machine;
}

/// Equal, but for what a machine works out only when it needs it.
inline bool areAlike(const runtime::Machine& one, const runtime::Machine& other) {
    return one.statements == other.statements && one.clock == other.clock && one.next == other.next &&
           one.variables == other.variables && one.goSubs == other.goSubs && one.data == other.data &&
           one.keyboard == other.keyboard && one.drawnBy == other.drawnBy &&
           one.spectrum::Spectrum::operator==(other) && one.report == other.report &&
           one.machineCode == other.machineCode && one.spectrum128 == other.spectrum128;
}

inline debug::Stop move(debug::Debugger& debugger, debug::Motion motion,
                        const std::function<bool()>& shouldPause = {}) {
    debugger.begin(motion);
    return debugger.complete(shouldPause);
}

class Debugged final : private debug::Host {
public:
    explicit Debugged(std::string_view program, std::string_view keys = {},
                      std::size_t historyBytes = debug::kHistoryBytes)
        : session(Spectrum(program).loaded, withKeys(keys), tapes, *this,
                  {.historyBytes = historyBytes,
                   .onOutputs = [this](const runtime::Outputs& outputs) { tones += outputs.tones.size(); }}) {}

    /// Commands are parted by |. Gives the last one's answer.
    std::string operator()(std::string_view commands) {
        for (std::size_t bar = 0; bar != std::string_view::npos; commands.remove_prefix(bar + 1)) {
            bar = commands.find('|');
            said_.clear();
            session.obey(commands.substr(0, bar));
        }
        return said_;
    }
    /// The answer's first line.
    std::string first(std::string_view commands) {
        const std::string answer = (*this)(commands);
        return answer.substr(0, answer.find('\n'));
    }

    tape::MemoryTapes tapes;
    std::size_t tones = 0;
    std::string edited;  ///< What `reload` reads.
    debug::Session session;
    debug::Debugger& debugger = session.debugger();

private:
    void say(std::string_view lines) override { said_ += lines; }
    source::Loaded load() override { return Spectrum(edited).loaded; }
    std::size_t width() const override { return 80; }

    std::string said_;
};

}  // namespace inkey::tests
