// String expressions: literals, variables, slices, the two operators and comparison.
#include <algorithm>
#include <array>

#include "interpreter/runtime/nodes/calls.hpp"
#include "interpreter/runtime/nodes/functions.hpp"
#include "interpreter/runtime/nodes/leaves.hpp"
#include "interpreter/runtime/nodes/slices.hpp"
#include "interpreter/runtime/nodes/stacking.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;
using syntax::Op;

/// What an operand that makes no string is given in place of one, to spare making and freeing it.
struct NoScratch {};

struct LiteralText {
    using Scratch = NoScratch;
    std::string text;
    std::string_view operator()(Machine& /*machine*/, const auto& /*scratch*/) const { return text; }
};

struct WholeString {
    using Scratch = NoScratch;
    Handle handle;
    std::string_view operator()(Machine& machine, const auto& /*scratch*/) const {
        const Variable& variable = machine.variables.at(handle);
        requireWholeString(variable);
        machine.clock.searchVariables(variable.searchCost);
        return variable.text;
    }
};

struct StringSubtree {
    using Scratch = std::string;
    StringPtr node;
    std::string_view operator()(Machine& machine, std::string& scratch) const {
        return node->evaluate(machine, scratch);
    }
};

LiteralText bindLiteralText(Binder& binder, const Expression& literal) {
    binder.charge(cost::kStringLiteral + literal.text.size() * cost::kLiteralCharacter);
    return {literal.text};
}

bool isWholeVariable(const Binder& binder, const Expression& string) {
    return string.op == Op::stringVariable && string.operands.empty() && !binder.parameter(string);
}

/// Calls `use` with a LiteralText, a WholeString or a StringSubtree.
template <typename Use>
NumberPtr withString(Binder& binder, const Expression& string, Use use) {
    if (string.op == Op::stringLiteral) return use(bindLiteralText(binder, string));
    if (isWholeVariable(binder, string)) return use(WholeString{binder.slot(string)});
    return use(StringSubtree{bindString(binder, string)});
}

/// 0 if `a` comes first, 1 if they are equal, and 2 if `b` does.
[[gnu::always_inline]] inline int orderOf(Machine& machine, std::string_view a, std::string_view b) {
    const std::size_t shorter = std::min(a.size(), b.size());
    std::size_t same = 0;
    while (same < shorter && a[same] == b[same]) ++same;
    machine.clock.now += same * cost::kCompareCharacter;
    if (same < shorter) return syntax::byteOf(a[same]) < syntax::byteOf(b[same]) ? 0 : 2;
    return static_cast<int>(a.size() >= b.size()) + static_cast<int>(a.size() > b.size());
}

/// The comparison's result for each value of orderOf.
std::array<bool, 3> resultsOf(Op op) {
    return {op == Op::less || op == Op::lessOrEqual || op == Op::notEqual,
            op == Op::equal || op == Op::lessOrEqual || op == Op::greaterOrEqual,
            op == Op::greater || op == Op::greaterOrEqual || op == Op::notEqual};
}

StringPtr sliced(Binder& binder, StringPtr whole, const Expression& range) {
    return stringNode(
        [whole = std::move(whole), slice = Slice(binder, range)](Machine& machine, std::string& scratch) {
            return slice.of(machine, whole->evaluate(machine, scratch));
        });
}

StringPtr bindStringParameter(Binder& binder, const Expression& variable, std::size_t at) {
    binder.charge(cost::kParameter);
    if (variable.operands.size() > 1)
        return stringNode([](Machine&, std::string&) -> std::string_view {
            fail(ReportCode::nonsense, "a parameter is a simple string, and takes only a slice");
        });
    StringPtr whole = stringNode([at](Machine& machine, std::string&) {
        return std::string_view(std::get<std::string>(argumentAt(machine, at)));
    });
    return variable.operands.empty() ? std::move(whole) : sliced(binder, std::move(whole), variable.operands[0]);
}

StringPtr bindStringVariable(Binder& binder, const Expression& variable) {
    if (const std::optional<std::size_t> at = binder.parameter(variable))
        return bindStringParameter(binder, variable, *at);
    if (isWholeVariable(binder, variable)) return stringNode(WholeString{binder.slot(variable)});
    return stringNode([reference = StringReference(binder, variable)](Machine& machine, std::string&) {
        return reference.read(machine);
    });
}

StringPtr bindConcatenation(Binder& binder, const Expression& sum) {
    binder.charge(cost::kConcatenate);
    return stringNode([left = bindString(binder, sum.operands[0]), right = bindString(binder, sum.operands[1])](
                          Machine& machine, std::string& scratch) {
        std::string rightScratch;
        std::string_view a = left->evaluate(machine, scratch);
        const std::string_view b = evaluateOver(machine, WaitingText{a, scratch}, *right, rightScratch);
        chargeConcatenation(machine, a.size() + b.size());
        return std::string_view(scratch.assign(a).append(b));
    });
}

StringPtr bindStringAnd(Binder& binder, const Expression& both) {
    binder.charge(cost::kLogic);
    return stringNode([text = bindString(binder, both.operands[0]),
                       condition = bindNumber(binder, both.operands[1])](Machine& machine, std::string& scratch) {
        std::string_view value = text->evaluate(machine, scratch);
        const bool isKept = !evaluateOver(machine, WaitingText{value, scratch}, *condition).isZero();
        return isKept ? value : std::string_view();
    });
}

NumberPtr bindStackedComparison(Binder& binder, const Expression& comparison) {
    return numberNode([left = bindString(binder, comparison.operands[0]),
                       right = bindString(binder, comparison.operands[1]),
                       results = resultsOf(comparison.op)](Machine& machine) {
        std::string leftScratch;
        std::string rightScratch;
        std::string_view a = left->evaluate(machine, leftScratch);
        const std::string_view b = evaluateOver(machine, WaitingText{a, leftScratch}, *right, rightScratch);
        return Number::small(results[orderOf(machine, a, b)]);
    });
}

}  // namespace

NumberPtr bindStringComparison(Binder& binder, const Expression& comparison) {
    binder.charge(cost::kCompareStrings);
    if (mayLeaveStrays(comparison.operands[1])) return bindStackedComparison(binder, comparison);
    return withString(binder, comparison.operands[0], [&]<typename Left>(Left left) {
        return withString(binder, comparison.operands[1], [&]<typename Right>(Right right) {
            return numberNode([left = std::move(left), right = std::move(right),
                               results = resultsOf(comparison.op)](Machine& machine) {
                typename Left::Scratch leftScratch;
                typename Right::Scratch rightScratch;
                const std::string_view first = left(machine, leftScratch);
                return Number::small(results[orderOf(machine, first, right(machine, rightScratch))]);
            });
        });
    });
}

StringPtr bindString(Binder& binder, const Expression& expression) {
    const Expression& bare = unbracketed(binder, expression);
    switch (bare.op) {
    case Op::stringLiteral: return stringNode(bindLiteralText(binder, bare));
    case Op::stringVariable: return bindStringVariable(binder, bare);
    case Op::slice: return sliced(binder, bindString(binder, bare.operands[0]), bare.operands[1]);
    case Op::concatenate: return bindConcatenation(binder, bare);
    case Op::stringAnd: return bindStringAnd(binder, bare);
    case Op::held:
        return stringNode([at = bare.value.bits()](Machine& machine, std::string&) {
            return std::string_view(std::get<std::string>(restack(machine, at)));
        });
    case Op::call: return bindStringCall(binder, bare);
    case Op::unreadable:
        return stringNode([junk = bindUnreadable(binder, bare)](Machine& machine, std::string&) {
            junk->evaluate(machine);
            return std::string_view();
        });
    case Op::valString: return bindValString(binder, bare);
    default: return bindStringFunction(binder, bare);
    }
}

}  // namespace inkey::runtime
