#include "interpreter/hosts/system/interrupt.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace inkey::system {

TEST_CASE("SIGHUP stays ignored under nohup, and only Ctrl-C can be taken back") {
    std::signal(SIGHUP, SIG_IGN);
    catchInterrupts();
    std::raise(SIGHUP);
    CHECK_FALSE(isInterrupted());
    std::raise(SIGINT);
    CHECK(takeCtrlC());
    CHECK_FALSE(isInterrupted());
    std::raise(SIGTERM);
    CHECK_FALSE(takeCtrlC());
    CHECK(interruptFlag().exchange(false));
    for (const int signal : {SIGHUP, SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
}

}  // namespace inkey::system
