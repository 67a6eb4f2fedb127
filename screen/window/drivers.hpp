// Dealings with the audio and display drivers beneath SFML.
#pragma once

namespace inkey::screen {

/// Discards standard error while it lives. The drivers write there directly as they look for devices.
class MutedErrors {
public:
    MutedErrors();
    MutedErrors(const MutedErrors&) = delete;
    MutedErrors& operator=(const MutedErrors&) = delete;
    ~MutedErrors();

private:
    int saved_;
};

bool hasOpenAlContext();

}  // namespace inkey::screen
