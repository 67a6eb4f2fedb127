// The running record of what is printed, for hosts that show a stream of lines and no screen.
#pragma once

#include <utility>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

inline void transcribe(Machine& machine, char code) {
    if (!machine.printing.transcribing || machine.memory.is(flag::kPrinter)) return;
    machine.outputs.transcript += code;
    machine.printing.lineIsOpen = code != '\n';
}

inline void endTranscriptLine(Machine& machine) {
    if (std::exchange(machine.printing.lineIsOpen, false)) machine.outputs.transcript += '\n';
}

/// Keeps prompts, reports and the redrawing of a typed line out of the transcript for as long as it lives.
class Untranscribed {
public:
    explicit Untranscribed(Machine& machine)
        : transcribing_(machine.printing.transcribing), before_(std::exchange(transcribing_, false)) {}
    Untranscribed(const Untranscribed&) = delete;
    Untranscribed& operator=(const Untranscribed&) = delete;
    ~Untranscribed() { transcribing_ = before_; }

private:
    bool& transcribing_;
    bool before_;
};

}  // namespace inkey::runtime
