// Follows a script's play, so that a debugger can repeat it.
#pragma once

#include "interpreter/tools/debug/timeline.hpp"
#include "interpreter/tools/golden/scripted_machine.hpp"

namespace inkey::debug {

class PastKeeper : public golden::Witness {
public:
    void noteStart(const runtime::Machine& /*machine*/) override { future.events.clear(); }
    void noteDeed(const runtime::Machine& machine, const golden::Deed& deed) override {
        if (!machine.report) future.events.push_back(eventAt(machine, deed));
    }
    void noteTapeServed(const runtime::Machine& machine) override { future.events.push_back(tapeEventAt(machine)); }
    void noteEnd(const runtime::Machine& machine) override {
        future.end = eventAt(machine, {});
        // The script may have waited on, but a replay stops with the program.
        if (machine.report) future.end.at = 0;
    }

    Future future;
};

}  // namespace inkey::debug
