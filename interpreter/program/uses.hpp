// What statements read and set, and the lines that they name.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/program/outline.hpp"
#include "interpreter/tape/saved_variable.hpp"

namespace inkey::program {

/// Tells a() and FN a from a. A Sinclair string and an array of characters cannot share a name, so they are one
/// variable.
std::string keyOf(const syntax::Expression& variable);
std::string keyOf(const tape::SavedVariable& variable);

/// The variables, elements, slices and arrays that a statement gives a value to, in the order written.
std::vector<const syntax::Expression*> targetsOf(const syntax::Statement& statement);
/// The variable that a target is all or part of.
const syntax::Expression& variableOf(const syntax::Expression& target);

/// A variable is given by its key. Neither counts what a FN or a VAL does.
bool sets(const syntax::Statement& statement, std::string_view variable);
bool reads(const syntax::Statement& statement, std::string_view variable);

/// Whether it is this command, a Sinclair FOR or NEXT, of this variable.
bool isOfLoop(const syntax::Statement& statement, syntax::Command command, std::string_view variable);
/// Whether this part of a statement names one of the parameters of its DEF FN.
bool isParameter(const syntax::Statement& statement, const syntax::Expression& part);
bool uses(const syntax::Statement& statement, syntax::Op op);
bool uses(const Outline& outline, syntax::Op op);

/// The operands of GO TO, RESTORE and the like. Sinclair's can be any expression; Microsoft's are always digits.
std::span<const syntax::Expression> lineOperands(const syntax::Statement& statement);
/// Those of them that the statement may go to.
std::span<const syntax::Expression> destinationsOf(const syntax::Statement& statement);

struct Operand {
    StepIndex step = 0;
    const syntax::Expression* expression = nullptr;
};

/// Adds whatever these may be made from, through any number of variables and functions: the values of LET and FOR,
/// the DATA, and the target itself of an INPUT or a LOAD.
std::vector<Operand> withOrigins(const Outline& outline, std::vector<Operand> operands);

}  // namespace inkey::program
