#pragma once

#include <fcntl.h>
#include <unistd.h>

namespace inkey::screen {

/// Discards standard error while it lives. Audio and display drivers write there directly as they look for devices.
class MutedErrors {
public:
    MutedErrors() : saved_(dup(STDERR_FILENO)) {
        if (saved_ < 0) return;
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }

    ~MutedErrors() {
        if (saved_ < 0) return;
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }

    MutedErrors(const MutedErrors&) = delete;
    MutedErrors& operator=(const MutedErrors&) = delete;

private:
    int saved_;
};

}  // namespace inkey::screen
