// Turns one statement's syntax into nodes: names become slots, and the statement's cost is added up.
#pragma once

#include <optional>
#include <string>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/basic/node.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::runtime {

class Binder {
public:
    Binder(const Code& code, Variables& variables, Index step) : code_(code), variables_(variables), step_(step) {}

    /// Lets names mean the function's parameters. It may be null.
    Binder& within(const Function* function);
    /// For binding in the middle of a run, when no slot may be added: a new name is report 2 at once.
    Binder& knownNamesOnly();

    /// A whole expression, such as a statement's operand or a subscript.
    NumberPtr number(const syntax::Expression& expression);
    StringPtr string(const syntax::Expression& expression);
    /// Whichever of those suits its type.
    Formula operand(const syntax::Expression& expression);
    /// With its own plan and cost, for an expression that is evaluated away from where it is written.
    Formula formula(syntax::Expression expression);

    /// The slot of a `variable`, an `element` or a `stringVariable`, with the cost of looking it up.
    Slot slot(const syntax::Expression& variable);
    std::optional<std::size_t> parameter(const syntax::Expression& variable) const;

    void charge(Ticks ticks) { staticCost_.fixed += ticks; }
    const StaticCost& staticCost() const { return staticCost_; }
    /// Whether a USR has been bound, so that the statement still knows once its plan has taken the USR out.
    bool callsCode() const { return callsCode_; }
    void noteUsr() { callsCode_ = true; }
    const Code& code() const { return code_; }
    Index step() const { return step_; }

private:
    const Code& code_;
    Variables& variables_;
    Index step_;
    const Function* function_ = nullptr;
    bool mayDeclare_ = true;
    bool callsCode_ = false;
    StaticCost staticCost_;
};

/// Part of an expression.
NumberPtr bindNumber(Binder& binder, const syntax::Expression& expression);
StringPtr bindString(Binder& binder, const syntax::Expression& expression);

/// The name under which Variables knows a `variable`, an `element` or a `stringVariable`.
std::string storedName(const syntax::Expression& variable);

}  // namespace inkey::runtime
