// Expressions that a user types, put to a machine.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/debug/system_names.hpp"
#include "interpreter/runtime/probe.hpp"

namespace inkey::debug {

/// In the program's dialect, and knowing its names. Throws UserError.
syntax::Expression readExpression(const runtime::Machine& machine, std::string_view text);

bool isVariable(const syntax::Expression& expression);
/// Whether it is a variable that cannot be read until it exists, as Microsoft's can.
bool mustExist(const syntax::Expression& expression);

/// The system variable of this name, unless the program has a variable so called.
std::optional<Field> systemVariableOf(const runtime::Machine& machine, std::string_view text);
/// That, or the byte that `PEEK n` reads.
std::optional<Field> fieldOf(const runtime::Machine& machine, std::string_view text);

/// Each throws UserError.
runtime::Value valueOf(const runtime::Machine& machine, std::string_view text);
int wholeValueOf(const runtime::Machine& machine, std::string_view text, int highest);

/// An expression that is asked again and again as a run goes on.
class Question {
public:
    /// Throws UserError, also for a name that the program never uses.
    Question(const runtime::Machine& machine, std::string_view text);

    const syntax::Expression& expression() const { return expression_; }

    /// Nothing while one of its variables does not exist. Throws Report.
    std::optional<runtime::Value> ask(runtime::Machine& machine);
    /// To be called after going back in time, since an earlier machine may know fewer names.
    void forget();

private:
    bool variablesExist(const runtime::Variables& variables);

    syntax::Expression expression_;
    std::vector<std::string> names_;
    std::vector<runtime::Slot> slots_;  ///< Of the names, as far as they have been found.
    std::shared_ptr<runtime::Probe> probe_;
};

}  // namespace inkey::debug
