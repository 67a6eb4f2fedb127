#include "interpreter/tools/compile/model/unit.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace inkey::compile {
namespace {

/// Whether two terms are written alike, and give the same value each time.
bool areTwins(const Term& a, const Term& b) {
    using enum Op;
    constexpr std::array kSteady = {numberLiteral, variable, element, add, subtract, multiply,      divide,
                                    negate,        integer,  abs,     len, code,     stringVariable};
    return a.op == b.op && a.index == b.index && a.value == b.value && std::ranges::count(kSteady, a.op) > 0 &&
           std::ranges::equal(a.operands, b.operands, areTwins);
}

}  // namespace

int Variable::width() const {
    constexpr int kValueBytes = 5;
    if (type == Type::string) return kind == Kind::parameter ? kValueBytes : 1;
    if (kind == Kind::heapArray || (kind == Kind::parameter && isExposed) || !values.isWord()) return kValueBytes;
    return kind == Kind::fixedArray && values.isByte() ? 1 : 2;
}

tape::Compiled::Form Variable::form() const {
    using enum tape::Compiled::Form;
    if (hasDescriptor()) return descriptor;
    if (width() == 2) return values.low < 0 ? signedWord : unsignedWord;
    return width() == 1 ? byte : value;
}

int Variable::count() const { return std::accumulate(sizes.begin(), sizes.end(), 1, std::multiplies()); }

int Unit::itemFrom(StepIndex step) const {
    return static_cast<int>(std::ranges::lower_bound(data, step, {}, &DataItem::step) - data.begin());
}

bool hasPart(const Term& term, const std::function<bool(const Term&)>& test) {
    return test(term) || std::ranges::any_of(term.operands, [&](const Term& part) { return hasPart(part, test); });
}

bool hasPart(const Action& action, const std::function<bool(const Term&)>& test) {
    bool found = false;
    Unit::forEachRootOf(action, [&](const Term& root) { found = found || hasPart(root, test); });
    return found;
}

Term literal(number::Number value) {
    return {{.isReached = true, .range = Range::of(value)}, Op::numberLiteral, Type::number, value};
}

std::optional<Remainder> remainderIn(const Term& term) {
    if (term.op != Op::subtract || term.operands[1].op != Op::multiply) return std::nullopt;
    const std::vector<Term>& factors = term.operands[1].operands;
    for (const int whole : {0, 1}) {
        if (factors[whole].op != Op::integer || factors[whole].operands[0].op != Op::divide) continue;
        const std::vector<Term>& ratio = factors[whole].operands[0].operands;
        if (areTwins(ratio[0], term.operands[0]) && areTwins(ratio[1], factors[1 - whole]))
            return Remainder{term.operands[0], whole == 0 ? ratio[1] : factors[0]};
    }
    return std::nullopt;
}

}  // namespace inkey::compile
