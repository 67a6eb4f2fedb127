#include "screen/window/drivers.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

namespace inkey::screen {

MutedErrors::MutedErrors() : saved_(dup(STDERR_FILENO)) {
    if (saved_ < 0) return;
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

MutedErrors::~MutedErrors() {
    if (saved_ < 0) return;
    dup2(saved_, STDERR_FILENO);
    close(saved_);
}

bool padCountsUpwards() { return false; }

bool hasOpenAlContext() {
    const auto currentContext = reinterpret_cast<void* (*)()>(dlsym(RTLD_DEFAULT, "alcGetCurrentContext"));
    return currentContext != nullptr && currentContext() != nullptr;
}

}  // namespace inkey::screen
