// While BASIC runs, its variables are kept outside the 64K, and while machine code runs they are inside it. The
// debugger must see both as true at all times, without changing the run.
#pragma once

#include <optional>
#include <string>

#include "interpreter/runtime/machine.hpp"

namespace inkey::debug {

/// A copy whose memory and variables agree.
runtime::Machine reconciled(runtime::Machine machine);

/// These bytes as PEEK would see them. It may bring the system variables up to date.
std::string peekBytes(runtime::Machine& machine, runtime::Address address, int length);

/// The variables as running machine code has left them, for looking at after every instruction.
class CodeVariables {
public:
    /// For as long as it lives, the machine has those variables.
    class Loan {
    public:
        Loan(CodeVariables& lender, runtime::Machine& machine);
        Loan(const Loan&) = delete;
        Loan& operator=(const Loan&) = delete;
        ~Loan();

    private:
        runtime::Machine& machine_;
        runtime::Variables* lent_;
    };

    /// For a machine that has not come here by running.
    void forget() { variables_.reset(); }

private:
    /// Null if the machine's own are right.
    runtime::Variables* readFrom(const runtime::Machine& machine);

    /// When the variables were read. Any statement may change more than their bytes.
    std::uint64_t statements_ = 0;
    std::string bytes_;
    std::optional<runtime::Variables> variables_;  ///< Read from those bytes.
};

}  // namespace inkey::debug
