// Dealings with the audio and display drivers beneath SFML.
#pragma once

namespace inkey::screen {

/// Discards standard error while it lives. The drivers write there directly as they look for devices.
class MutedErrors {
public:
    MutedErrors();
    MutedErrors(const MutedErrors&) = delete;
    MutedErrors& operator=(const MutedErrors&) = delete;
    ~MutedErrors();  // NOLINT(performance-trivially-destructible): only on Windows

private:
    int saved_;
};

bool hasOpenAlContext();

/// SFML passes a gamepad's cross on as the system gives it, and systems differ over which way is positive.
bool padCountsUpwards();

}  // namespace inkey::screen
