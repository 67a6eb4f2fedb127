#pragma once

#include "interpreter/driver/input.hpp"

namespace inkey::driver {

/// Follows one run of the program, from its start to its report or until the person leaves. What happens at the
/// prompt afterwards is not told.
class RunListener {
public:
    virtual ~RunListener() = default;

    /// Nothing has run yet. The keys of --keys are in the machine's script.
    virtual void started(const runtime::Machine& machine) = 0;
    /// One more key for the key script, from a pipe. Any that were never pressed are in the script at the end.
    virtual void scripted(screen::Key key) = 0;
    /// Just before the input is applied.
    virtual void input(const runtime::Machine& machine, const Input& input, bool wantedKey) = 0;
    virtual void ended(const runtime::Machine& machine) = 0;
};

}  // namespace inkey::driver
