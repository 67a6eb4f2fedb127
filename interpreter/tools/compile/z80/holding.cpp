// What waits while something else is worked out. It goes on the stack only if that cannot fail, since a report has
// to find the statement's call there. Nothing calls itself, so each statement and each FN has its own places
// instead.
#include <algorithm>

#include "interpreter/tools/compile/z80/generator.hpp"

namespace inkey::compile {
namespace {

Term heldAt(std::string address, Type type, Range range, bool isWord) {
    return {{.isReached = true, .range = range}, Op::held, type, {}, std::move(address), isWord ? 2 : 5};
}

}  // namespace

void Generator::ops(std::initializer_list<const char*> instructions) {
    for (const char* instruction : instructions) rows_->push_back({Row::Kind::instruction, instruction});
}

void Generator::jump(std::string label, std::string condition) {
    rows_->push_back({Row::Kind::jump, std::move(label), std::move(condition)});
}

std::string Generator::temporary(int bytes) {
    frameUsed_ += bytes;
    frameSizes_[frame_] = std::max(frameSizes_[frame_], frameUsed_);
    return frameUsed_ == bytes ? frame_ : fmt::format("{}+{}", frame_, frameUsed_ - bytes);
}

/// Writes a routine of this name.
void Generator::inFrame(const std::string& name, const Emit& emit) {
    rows_ = &out_.routines;
    frame_ = "held_" + name;
    frameUsed_ = 0;
    place(pinned(name));
    emit();
    op("ret");
}

/// Works a term out now, and gives one that reads the result. Its `index` is its width.
Term Generator::hold(const Term& term) {
    if (term.op == Op::held || term.isLiteral()) return term;
    if (term.type == Type::string || !term.range.isWord()) return holdValue(term);
    word(term);
    Term held = heldAt(temporary(2), term.type, term.range, true);
    op("ld ({}),hl", held.text);
    return held;
}

Term Generator::holdValue(const Term& term) {
    value(term);
    Term held = heldAt(temporary(5), term.type, term.range, false);
    op("ld hl,{}", held.text);
    call("store");
    return held;
}

/// Where a stray may come between operands, they wait on the calculator's stack just as in BASIC.
std::vector<Term> Generator::settled(const std::vector<const Term*>& operands) {
    std::vector<Term> terms;
    terms.reserve(operands.size());
    for (const Term* operand : operands) terms.push_back(*operand);
    if (!terms[0].isDisplaced) return terms;
    for (std::size_t at = 0; at + 1 < terms.size(); ++at) {
        value(terms[at]);
        call("keep");
    }
    terms.back() = hold(terms.back());
    for (std::size_t at = terms.size() - 1; at-- > 0;) {
        Known known{.isReached = true, .range = terms[at].range};
        if (terms[at].isDisplaced) known.range = anything(terms[at].type);
        terms[at] = holdValue({known, kRoutine, terms[at].type, {}, "STK_FETCH"});
    }
    return terms;
}

/// The same operator on operands that have been settled, if it needs that.
std::optional<Term> Generator::settled(const Term& term) {
    if (term.operands.size() != 2 || !term.operands[0].isDisplaced) return std::nullopt;
    return Term{term, term.op, term.type, {}, {}, -1, settled({&term.operands[0], &term.operands[1]})};
}

/// For two operands that are both worked out before the first is checked to be in this range.
std::vector<Term> Generator::settledPair(const std::vector<Term>& operands, int low, int high) {
    std::vector<Term> both = settled({&operands[0], &operands[1]});
    if (!both[0].range.isWithin(low, high) && both[1].mayFail) return {hold(both[0]), hold(both[1])};
    return both;
}

void Generator::keepHl(bool mayFail, const Emit& emit, std::string_view into) {
    const std::string held = mayFail ? temporary(2) : "";
    mayFail ? op("ld ({}),hl", held) : op("push hl");
    emit();
    mayFail ? op("ld {},({})", into, held) : op("pop {}", into);
}

/// A comes back as it was, with what `emit` leaves in it moved to `from`.
void Generator::keepA(bool mayFail, const Emit& emit, std::string_view from) {
    const std::string held = mayFail ? temporary(1) : "";
    mayFail ? op("ld ({}),a", held) : op("push af");
    emit();
    op("ld {},a", from);
    mayFail ? op("ld a,({})", held) : op("pop af");
}

/// Whether a term that only reads memory is the same after another has been worked out.
bool Generator::survives(const Term& earlier, const Term& later) const {
    return !later.hasEffect || !isVariable(earlier.op) ||
           unit_.variableOf(earlier).kind != Variable::Kind::parameter;
}

/// Puts one word in HL and the other in DE, and tells whether HL has the right one.
bool Generator::pair(const Term& left, const Term& right) {
    if (const std::optional<std::string> plain = plainWord(right)) {
        word(left);
        op("ld de,{}", *plain);
        return false;
    }
    if (const std::optional<std::string> plain = plainWord(left); plain && survives(left, right)) {
        word(right);
        op("ld de,{}", *plain);
        return true;
    }
    word(left);
    keepHl(
        right.mayFail, [&] { word(right); }, "de");
    return true;
}

void Generator::orderedPair(const Term& left, const Term& right) {
    if (pair(left, right)) op("ex de,hl");
}

/// Puts one value in hand and points HL at the other, and tells whether the one in hand is the right one.
bool Generator::withOperand(const Term& left, const Term& right) {
    const bool mayReverse = survives(left, right);
    for (const bool mayConvert : {false, true})
        for (const bool isReversed : {false, true}) {
            if (isReversed && !mayReverse) continue;
            const Term& operand = isReversed ? left : right;
            const std::optional<std::string> plain = !mayConvert              ? plainValue(operand)
                                                     : operand.range.isWord() ? plainWord(operand)
                                                                              : std::nullopt;
            if (!plain) continue;
            value(isReversed ? right : left);
            op("ld hl,{}", *plain);
            if (mayConvert) call(operand.range.low < 0 ? "signedOperand" : "unsignedOperand");
            return isReversed;
        }
    return withOperand(hold(left), right);
}

}  // namespace inkey::compile
