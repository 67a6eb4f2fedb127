#include "interpreter/tools/compile/analysis/evaluator.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace inkey::compile {
namespace {

constexpr Range kZero = Range::between(0, 0);
constexpr Range kTruth = Range::between(0, 1);
constexpr Range kByte = Range::between(0, 255);

bool mayBeTrue(Range range) { return range.low < 0 || range.high > 0; }

Range truthOf(bool mayBe, bool mayNotBe) { return Range::between(mayNotBe ? 0 : 1, mayBe ? 1 : 0); }

Range comparison(Op op, Range a, Range b) {
    // The ROM's rounding can make near neighbours equal.
    if (!a.isSmall || !b.isSmall) return kTruth;
    const bool mayBeEqual = a.overlaps(b.low, b.high);
    const bool mayDiffer = !a.only() || a != b;
    switch (op) {
    case Op::equal: return truthOf(mayBeEqual, mayDiffer);
    case Op::notEqual: return truthOf(mayDiffer, mayBeEqual);
    case Op::less: return truthOf(a.low < b.high, a.high >= b.low);
    case Op::greater: return truthOf(a.high > b.low, a.low <= b.high);
    case Op::lessOrEqual: return truthOf(a.low <= b.high, a.high > b.low);
    default: return truthOf(a.high >= b.low, a.low < b.high);
    }
}

bool mentions(const Term& term, int variable) {
    return hasPart(term, [&](const Term& part) { return isVariable(part.op) && part.index == variable; });
}

[[noreturn]] void giveUpShape(Variable& array) {
    array.kind = Variable::Kind::heapArray;
    array.sizes.clear();
    throw Reshaped{};
}

}  // namespace

Evaluator::Evaluator(Unit& unit, Ceilings ceilings)
    : unit_(unit), ceilings_(std::move(ceilings)), arguments_(unit.variables.size()) {
    for (Variable& variable : unit.variables) {
        cellIndex_.push_back(variable.isNamed() ? cellCount_++ : -1);
        variable.values = variable.isVolatile ? anything(variable.type) : Range{};
    }
    state.cells.resize(cellCount_ + 1);
    for (DataItem& item : unit.data)
        if (item.value.isLiteral()) evaluate(item.value);
}

void Evaluator::forgetVariables() {
    const Range items = state.cells.back().range;
    state = {std::vector<Cell>(cellCount_ + 1)};
    setNextItem(items);
}

void Evaluator::setNextItem(Range items) { state.cells.back() = {.range = items, .mayHaveChanged = true}; }

void Evaluator::restore(Range lines) {
    const auto itemFrom = [&](double line) {
        return unit_.itemFrom(unit_.facts.outline.landing(static_cast<int>(line)));
    };
    if (!lines.isEmpty()) setNextItem(Range::between(itemFrom(lines.low), itemFrom(lines.high)));
}

Range Evaluator::latest(const Term& term) const {
    return term.isDisplaced || !term.latest ? anything(term.type) : *term.latest;
}

Range Evaluator::evaluate(Term& term) {
    if (!isAlive) return {};
    term.isReached = true;
    Range range = compute(term);
    isAlive = isAlive && !range.isEmpty();
    if (!isAlive) range = {};
    term.range = either(term.range, range);
    term.latest = range;
    return range;
}

std::vector<Range> Evaluator::evaluateStacked(std::span<Term* const> terms) {
    std::vector<Range> ranges;
    for (std::size_t at = 0; at < terms.size(); ++at) {
        const int before = strays_;
        ranges.push_back(evaluate(*terms[at]));
        for (std::size_t waiting = 0; waiting < at && strays_ != before; ++waiting)
            terms[waiting]->isDisplaced = true;
    }
    for (std::size_t at = 0; at < terms.size(); ++at)
        if (terms[at]->isDisplaced && isAlive) ranges[at] = anything(terms[at]->type);
    return ranges;
}

std::vector<Range> Evaluator::evaluateStacked(std::vector<Term>& terms) {
    std::vector<Term*> pointers;
    pointers.reserve(terms.size());
    for (Term& term : terms) pointers.push_back(&term);
    return evaluateStacked(pointers);
}

Range Evaluator::require(const Term& term, Range value, int low, int high) {
    const Range allowed = both(rounded(value), Range::between(low, high));
    if (value.isSmall) narrow(term, allowed);
    isAlive = isAlive && !allowed.isEmpty();
    return allowed;
}

Range Evaluator::compute(Term& term) {
    switch (term.op) {
    case Op::numberLiteral: return Range::of(term.value);
    case Op::stringLiteral: return Range::between(term.text.size(), term.text.size());
    case Op::variable: return read(term);
    case Op::element:
    case Op::stringVariable: return computeSubscripted(term);
    case Op::slice: return computeSlice(term);
    case Op::call: return computeCall(term);
    case kRoutine: return computeRoutine(term);
    case Op::rnd: return {0, kLargestWord / (kLargestWord + 1.0), false};
    case Op::inkey: return kTruth;
    default: return term.operands.size() == 2 ? computeOperator(term) : computeFunction(term);
    }
}

Range Evaluator::computeOperator(Term& term) {
    const std::vector<Range> operands = evaluateStacked(term.operands);
    const Range a = operands[0];
    const Range b = operands[1];
    switch (term.op) {
    case Op::add: return sum(a, b);
    case Op::subtract: {
        const std::optional<Remainder> parts = remainderIn(term);
        const bool isRemainder = parts && a.isWord() && latest(parts->divisor).isWithin(0, kLargestSigned);
        return isRemainder
                   ? Range::between(0, std::min(latest(parts->divisor).high - 1, a.low < 0 ? kInfinity : a.high))
                   : sum(a, negated(b));
    }
    case Op::multiply: return product(a, b);
    case Op::divide: return quotient(a, b);
    case Op::power: return {0, kInfinity, false};
    case Op::concatenate: return both(sum(a, b), kAnyWord);
    case Op::stringAnd:
    case Op::logicalAnd: return either(mayBeTrue(b) ? a : Range{}, b.holds(0) ? kZero : Range{});
    case Op::logicalOr: return either(b.holds(0) ? a : Range{}, mayBeTrue(b) ? Range::between(1, 1) : Range{});
    case Op::point:
    case Op::attr:
    case Op::screen:
        for (const int at : {0, 1}) require(term.operands[at], operands[at], -255, 255);
        strays_ += term.op == Op::screen;
        return term.op == Op::attr ? kByte : kTruth;
    default: return term.operands[0].type == Type::string ? kTruth : comparison(term.op, a, b);
    }
}

Range Evaluator::computeFunction(Term& term) {
    constexpr double kPastOne = 1.001;
    Term& operand = term.operands[0];
    const Range a = evaluate(operand);
    if (term.op == Op::peek || term.op == Op::usr) term.addresses[caller_] = either(term.addresses[caller_], a);
    switch (term.op) {
    case Op::negate: return negated(a);
    case Op::logicalNot: return truthOf(a.holds(0), mayBeTrue(a));
    case Op::integer: return floored(a);
    case Op::abs: return absolute(a);
    case Op::sgn: return signs(a);
    case Op::sin:
    case Op::cos: return {-kPastOne, kPastOne, false};
    case Op::sqr: return {0, std::sqrt(std::max(a.high, 0.0)) * kPastOne, false};
    case Op::len: return a;
    case Op::code: return kByte;
    case Op::peek:
    case Op::in: require(operand, a, 0, kLargestWord); return kByte;
    case Op::usr:
        // Machine code may take the values that wait for it, or leave its own.
        ++strays_;
        return kAnyWord;
    case Op::usrString: return kAnyWord;
    case Op::chr: require(operand, a, 0, 255); return Range::between(1, 1);
    case Op::inkeyStream: return kTruth;
    case Op::str: strays_ += !a.isSmall && a.overlaps(-1, 1); return Range::between(1, a.isSmall ? 6 : 14);
    case Op::val:
    case Op::valString:
        // It takes two characters to leave a stray.
        strays_ += a.high > 1;
        return evaluateText(term.type);
    default: return Range::any();
    }
}

/// The text may call any FN, and so change its parameters.
Range Evaluator::evaluateText(Type type) {
    unit_.evaluatesText = unit_.evaluatesText || isAlive;
    for (const Function& function : unit_.functions)
        for (const Term& parameter : function.parameters) arguments_[parameter.index] = anything(parameter.type);
    return anything(type);
}

Range Evaluator::read(Term& term) {
    const Variable& variable = unit_.variableOf(term);
    if (variable.kind == Variable::Kind::parameter) return arguments_[term.index];
    if (variable.kind != Variable::Kind::bound) {
        Cell& cell = cellOf(term.index);
        term.mayBeUnset = term.mayBeUnset || cell.mayBeUnset;
        if (variable.isVolatile) cell.range = anything(term.type);
        cell.mayBeUnset = cell.mayBeUnset && isTentative_;
        if (variable.kind == Variable::Kind::number || variable.kind == Variable::Kind::string ||
            cell.range.isEmpty())
            return cell.range;
    }
    if (term.type == Type::string) return kAnyWord;
    poolsRead.insert(term.index);
    return variable.values;
}

Range Evaluator::computeSubscripted(Term& term) {
    Variable& array = unit_.variables[term.index];
    const std::vector<int> sizes = array.sizes;
    const std::size_t count = term.operands.size();
    const bool isRow = term.type == Type::string && count + 1 == sizes.size();
    const bool hasRange = count > 0 && term.operands.back().op == Op::range;
    if (array.kind == Variable::Kind::fixedArray && (hasRange || (count != sizes.size() && !isRow)))
        giveUpShape(array);
    const Range whole = read(term);
    isAlive = !whole.isEmpty();
    for (std::size_t at = 0; at < count; ++at) {
        Term& subscript = term.operands[at];
        if (subscript.op != Op::range) {
            evaluateWithin(subscript, 1,
                           sizes.empty() ? (term.type == Type::string ? kLargestWord : 16383) : sizes[at]);
            continue;
        }
        for (Term& bound : subscript.operands)
            if (bound.op != Op::omitted) evaluateWithin(bound, 0, kLargestWord);
    }
    if (term.type == Type::number || sizes.empty()) return whole;
    return isRow ? Range::between(sizes.back(), sizes.back()) : Range::between(1, 1);
}

Range Evaluator::computeSlice(Term& term) {
    const Range whole = evaluate(term.operands[0]);
    if (!isAlive) return {};
    Term& part = term.operands[1];
    if (part.op != Op::range) return evaluateWithin(part, 1, whole.high).isEmpty() ? Range{} : Range::between(1, 1);
    std::array<Range, 2> bounds = {Range::between(1, 1), whole};
    for (const int at : {0, 1})
        if (part.operands[at].op != Op::omitted) bounds[at] = evaluateWithin(part.operands[at], 0, kLargestWord);
    return Range::between(std::clamp(bounds[1].low - bounds[0].high + 1, 0.0, whole.high),
                          std::clamp(bounds[1].high - bounds[0].low + 1, 0.0, whole.high));
}

Range Evaluator::computeCall(Term& term) {
    constexpr int kMostCalls = 10'000;
    calls_ = depth_ == 0 ? 0 : calls_ + 1;
    if (calls_ > kMostCalls) throw std::length_error("one FN makes more than 10,000 calls of others: use GO SUB");
    Function& function = unit_.functions[term.index];
    ++depth_;
    for (std::size_t at = 0; at < term.operands.size(); ++at) {
        const int index = function.parameters[at].index;
        arguments_[index] = evaluate(term.operands[at]);
        unit_.variables[index].values = either(unit_.variables[index].values, arguments_[index]);
    }
    const std::size_t outer =
        std::exchange(caller_, callers_.try_emplace(&term, callers_.size() + 1).first->second);
    const Range result = evaluate(function.body);
    caller_ = outer;
    --depth_;
    return result;
}

Range Evaluator::computeRoutine(Term& term) {
    for (Term& operand : term.operands) evaluate(operand);
    if (term.text.starts_with("read")) return readData(term.type);
    if (term.text == "askLine") return kAnyWord;
    return term.text.starts_with("ask") ? evaluateText(term.type) : Range{};
}

/// An item of the wrong type is worked out too, before its report.
Range Evaluator::readData(Type type) {
    const Range items = state.cells.back().range;
    const auto end = static_cast<double>(unit_.data.size());
    Range values;
    isTentative_ = true;
    for (auto at = static_cast<std::size_t>(items.low); at < unit_.data.size() && items.holds(at); ++at) {
        Term& item = unit_.data[at].value;
        const Range range = item.isLiteral() ? item.range : evaluate(item);
        if (item.type == type) values = either(values, range);
        isAlive = true;
    }
    isTentative_ = false;
    // Once the place is in doubt, as in a loop, it is taken to the end at once.
    setNextItem(Range::between(std::min(items.low + 1, end), items.only() ? std::min(items.high + 1, end) : end));
    return values;
}

/// A value that keeps growing is taken to its limit at once, so that the analysis ends.
Range Evaluator::limitGrowth(const Term& target, Range value, bool isOwnInput) {
    const int patience = isOwnInput ? 2 : 8;
    Growth& growth = growth_[&target];
    const Range grown = either(growth.range, value);
    if (grown != growth.range && ++growth.count > patience) {
        const auto ceiling = ceilings_.find(&target);
        const bool fits = ceiling != ceilings_.end() && either(ceiling->second, grown) == ceiling->second;
        growth.range = fits ? ceiling->second : widened(growth.range, grown);
    } else {
        growth.range = grown;
    }
    return growth.count > patience ? growth.range : value;
}

void Evaluator::addToPool(int variable, Range values) {
    Range& pool = unit_.variables[variable].values;
    if (std::exchange(pool, either(pool, values)) != pool) poolsGrown.insert(variable);
}

void Evaluator::noteMade(Term& target) {
    Cell& cell = cellOf(target.index);
    target.isReached = true;
    target.mayBeUnset = target.mayBeUnset || cell.mayBeUnset;
    if (cell.range.isEmpty() && std::ranges::count(unit_.orderOfMaking, target.index) == 0)
        unit_.orderOfMaking.push_back(target.index);
    cell.mayBeUnset = false;
    cell.mayHaveChanged = true;
}

void Evaluator::give(Term& target, Range value, bool isOwnInput) {
    if (target.type == Type::string) value = both(value, Range::between(0, kLongestString));
    isAlive = isAlive && !value.isEmpty();
    if (!isAlive) return;
    Variable& variable = unit_.variables[target.index];
    target.range = either(target.range, value);
    if (variable.kind == Variable::Kind::bound) return addToPool(target.index, limitGrowth(target, value, false));
    variable.values = either(variable.values, value);
    noteMade(target);
    Cell& cell = cellOf(target.index);
    target.before = either(target.before, variable.isVolatile ? Range::any() : cell.range);
    cell.range = limitGrowth(target, value, isOwnInput);
}

void Evaluator::fill(Term& array, Range values) {
    if (!isAlive) return;
    noteMade(array);
    cellOf(array.index).range = kZero;
    addToPool(array.index, values);
}

void Evaluator::assign(Term& target, Term& value) {
    if (!isAlive) return;
    if (!isVariable(target.op) || !target.operands.empty()) {
        evaluate(target);
        const Range range = evaluate(value);
        if (!isAlive || target.op != Op::element) return;
        target.before = either(target.before, range);
        return addToPool(target.index, limitGrowth(target, range, mentions(value, target.index)));
    }
    target.isReached = true;
    Variable& variable = unit_.variables[target.index];
    if (variable.kind == Variable::Kind::fixedArray) {
        // Before its DIM it would be a simple string.
        if (cellOf(target.index).mayBeUnset) giveUpShape(variable);
        evaluate(target);
        evaluate(value);
    } else if (variable.kind == Variable::Kind::heapArray) {
        fill(target, evaluate(value));
    } else {
        give(target, evaluate(value), mentions(value, target.index));
    }
}

/// Passes what is now known of a term's value down to a variable in it.
void Evaluator::narrow(const Term& term, Range range) {
    if (isTentative_ || term.isDisplaced || !isAlive) return;
    range = both(range, latest(term));
    isAlive = !range.isEmpty();
    if (term.op == Op::len || term.op == Op::negate)
        return narrow(term.operands[0], term.op == Op::len ? range : negated(range));
    if (isVariable(term.op) && term.operands.empty()) {
        const Variable::Kind kind = unit_.variableOf(term).kind;
        if (kind != Variable::Kind::number && kind != Variable::Kind::string) return;
        Range& held = cellOf(term.index).range;
        held = both(held, range);
        isAlive = !held.isEmpty();
    }
    if (term.op != Op::add && term.op != Op::subtract) return;
    const Range a = latest(term.operands[0]);
    const Range b = latest(term.operands[1]);
    if (!a.isSmall || !b.isSmall || !range.isSmall) return;
    const bool adds = term.op == Op::add;
    narrow(term.operands[0], sum(range, adds ? negated(b) : b));
    narrow(term.operands[1], adds ? sum(range, negated(a)) : sum(a, negated(range)));
}

void Evaluator::assumeOrder(const Term& lower, const Term& higher, bool isStrict) {
    const Range a = latest(lower);
    const Range b = latest(higher);
    // A fraction that the ROM takes for equal may be a hair beyond.
    const double gap = a.isSmall && b.isSmall ? isStrict : -0.001;
    if (b.isSmall) narrow(lower, {-kInfinity, b.high - gap, false});
    if (a.isSmall) narrow(higher, {a.low + gap, kInfinity, false});
}

void Evaluator::assume(const Term& condition, bool truth) {
    const Range value = latest(condition);
    isAlive = isAlive && (truth ? mayBeTrue(value) : value.holds(0));
    if (!isAlive || condition.isDisplaced) return;
    const std::vector<Term>& sides = condition.operands;
    const auto exclude = [&](const Term& term, Range other) {
        const Range range = latest(term);
        if (range.isSmall && other.only())
            narrow(term,
                   Range::between(range.low + (range.low == other.low), range.high - (range.high == other.low)));
    };
    if (condition.op == Op::logicalNot) return assume(sides[0], !truth);
    if (condition.op == Op::logicalAnd || condition.op == Op::logicalOr) {
        const bool holdsForBoth = truth == (condition.op == Op::logicalAnd);
        for (const int at : {0, 1}) {
            const Range other = latest(sides[1 - at]);
            if (holdsForBoth || !(truth ? mayBeTrue(other) : other.holds(0))) assume(sides[at], truth);
        }
        return;
    }
    if (!isComparison(condition.op)) return truth ? exclude(condition, kZero) : narrow(condition, {0, 0, false});
    const bool isOrder = condition.op != Op::equal && condition.op != Op::notEqual;
    const bool areEqual = !isOrder && truth == (condition.op == Op::equal);
    if (isOrder && sides[0].type == Type::number) {
        const bool isStrict = condition.op == Op::less || condition.op == Op::greater;
        const bool leftIsLower = truth == (condition.op == Op::less || condition.op == Op::lessOrEqual);
        return assumeOrder(sides[!leftIsLower], sides[leftIsLower], isStrict == truth);
    }
    for (const int at : {0, 1}) {
        const Range other = latest(sides[1 - at]);
        if (areEqual) assumeOrder(sides[at], sides[1 - at], false);
        // Of strings, only the empty one is told by its length.
        if (!isOrder && !areEqual && (sides[at].type == Type::number || other == kZero)) exclude(sides[at], other);
    }
}

}  // namespace inkey::compile
