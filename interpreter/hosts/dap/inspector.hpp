// The requests that look into a stopped program: its frames, scopes and variables.
#pragma once

#include "interpreter/hosts/dap/sources.hpp"
#include "interpreter/tools/debug/inspect.hpp"

namespace inkey::dap {

/// In one response. A client asks for more by pages.
constexpr int kMostRows = 20'000;

class Inspector {
public:
    Inspector(const debug::Session& session, Sources& sources) : session_(session), sources_(sources) {}

    Json stackTrace(const Arguments& arguments);
    Json scopes(const Arguments& arguments) const;
    Json variables(const Arguments& arguments);
    /// The value of an expression as `valueName`, and for an array a reference to its elements.
    Json evaluate(const std::string& expression, const std::string& valueName);
    Json exceptionInfo() const;

    /// Whether a reference's rows are things of the program, which can be set and watched.
    static bool holdsVariables(int reference);
    /// The name of one of those rows, as an expression.
    static std::string expressionFor(const std::string& name, int reference);

private:
    Json variableOf(const debug::Shown& shown, int reference);
    Json childrenOf(const debug::Shown& shown);

    const debug::Session& session_;
    Sources& sources_;
    std::vector<std::string> arrays_;  ///< Their references follow those of the scopes.
};

}  // namespace inkey::dap
