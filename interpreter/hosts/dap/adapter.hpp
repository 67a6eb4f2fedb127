// The Debug Adapter Protocol, from bytes to bytes. serve.hpp joins it to standard input and output.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "interpreter/hosts/dap/environment.hpp"

namespace inkey::dap {

class Adapter {
public:
    explicit Adapter(Environment environment);
    ~Adapter();

    /// Any bytes, cut up in any way.
    void receive(std::string_view bytes);
    void closeInput();

    /// Does a slice of the run, then answers one message if one has arrived. Gives the bytes to send.
    std::string step();

    /// Whether more may have been received than has been answered.
    bool hasBacklog() const;
    /// Whether step() has nothing to do until more is received.
    bool isIdle() const;
    bool isOver() const;

private:
    class Conversation;
    std::unique_ptr<Conversation> conversation_;
};

}  // namespace inkey::dap
