// Whole numbers that are known to be small. The low 8 or 16 bits of a sum or a product need only those of its
// operands.
#include <algorithm>
#include <bit>

#include "interpreter/tools/compile/z80/generator.hpp"

namespace inkey::compile {
namespace {

bool hasSmallOperands(const Term& term) {
    return std::ranges::all_of(term.operands,
                               [](const Term& part) { return part.range.isSmall && !part.isDisplaced; });
}

/// The power, if the term is a constant power of two.
std::optional<int> shiftOf(const Term& term) {
    const int constant = term.constant().value_or(0);
    return constant > 0 && std::has_single_bit<unsigned>(constant)
               ? std::optional(std::countr_zero<unsigned>(constant))
               : std::nullopt;
}

/// The n of INT (RND*n).
const Term* randomLimit(const Term& product) {
    if (product.op != Op::multiply || product.operands[0].isDisplaced) return nullptr;
    for (const int at : {0, 1}) {
        const Term& limit = product.operands[1 - at];
        // The limit is worked out first, so the seed must not matter to it.
        const bool readsSeed =
            limit.hasEffect || hasPart(limit, [](const Term& part) { return part.op == Op::peek; });
        if (product.operands[at].op == Op::rnd && limit.range.isUnsigned() && (at == 1 || !readsSeed))
            return &limit;
    }
    return nullptr;
}

bool isWordRatio(const Term& term) {
    return term.op == Op::divide && hasSmallOperands(term) && term.operands[0].range.isWord() &&
           term.operands[1].range.isUnsigned();
}

std::optional<Remainder> wordRemainderIn(const Term& term) {
    std::optional<Remainder> parts = remainderIn(term);
    const bool fits =
        parts && parts->divisor.range.isWithin(0, kLargestSigned) &&
        (parts->dividend.range.isUnsigned() || (parts->dividend.range.isWord() && shiftOf(parts->divisor)));
    return fits ? parts : std::nullopt;
}

}  // namespace

bool Generator::isNativeByte(const Term& term) const {
    return term.op == Op::peek || term.op == Op::in || term.op == Op::code || term.op == Op::attr ||
           term.op == Op::point;
}

/// Whether it can be worked out with no value on the way.
bool Generator::isNativeWord(const Term& term) const {
    if (!term.range.isWord()) return false;
    if (term.constant() || isNativeByte(term) || isComparison(term.op)) return true;
    switch (term.op) {
    case Op::held:
    case Op::variable:
    case Op::element: return true;
    case Op::subtract: return wordRemainderIn(term) || hasSmallOperands(term);
    case Op::add:
    case Op::multiply:
    case Op::negate: return hasSmallOperands(term);
    case Op::abs: return term.operands[0].range.isWord();
    case Op::integer:
        return hasSmallOperands(term) || randomLimit(term.operands[0]) || isWordRatio(term.operands[0]);
    case Op::call: return unit_.functions[term.index].body.range.isWord();
    case Op::logicalNot:
    case Op::logicalAnd:
    case Op::logicalOr:
    case Op::sgn:
    case Op::len:
    case Op::usr:
    case Op::usrString: return true;
    default: return false;
    }
}

void Generator::byte(const Term& term) {
    if (!term.isReached) return;
    if (const std::optional<int> constant = term.constant()) return op("ld a,{}", *constant & 255);
    if (const std::optional<std::string> plain = plainWord(term)) return op("ld a,{}", *plain);
    const std::vector<Term>& operands = term.operands;
    switch (term.op) {
    case Op::element:
        if (const std::optional<std::string> storage = storageOf(term)) return op("ld a,({})", *storage);
        locate(term);
        if (widthOf(term) == 5) ops({"inc hl", "inc hl"});
        return op("ld a,(hl)");
    case Op::peek:
        if (operands[0].constant() && !term.mayFail) return op("ld a,({})", *operands[0].constant());
        address(operands[0]);
        return op("ld a,(hl)");
    case Op::in:
        unsignedWord(operands[0]);
        ops({"ld b,h", "ld c,l", "in a,(c)"});
        // A scripted key goes down when the program first looks.
        if ((operands[0].constant().value_or(1) & 255) == 254) op("in a,(c)");
        return;
    case Op::code: return firstCharacter(operands[0]);
    case Op::attr:
    case Op::point: position(operands); return call(term.op == Op::attr ? "attributeAt" : "pointAt");
    case Op::add:
    case Op::subtract:
        if (const std::optional<Remainder> parts = wordRemainderIn(term); parts && shiftOf(parts->divisor)) {
            byte(parts->dividend);
            return op("and {}", (*parts->divisor.constant() - 1) & 255);
        }
        if (!operands[1].constant() || !hasSmallOperands(term)) break;
        byte(operands[0]);
        return op("add a,{}", (term.op == Op::add ? *operands[1].constant() : -*operands[1].constant()) & 255);
    default: break;
    }
    word(term);
    op("ld a,l");
}

void Generator::word(const Term& term) {
    if (!term.isReached) return;
    if (const std::optional<std::string> plain = plainWord(term)) return op("ld hl,{}", *plain);
    if (isNativeByte(term)) {
        byte(term);
        return ops({"ld l,a", "ld h,0"});
    }
    if (const std::optional<Term> rest = settled(term)) return word(*rest);
    if (!isNativeWord(term) && !isVariable(term.op)) {
        number(term);
        return ops({"ld l,d", "ld h,c"});
    }
    const std::vector<Term>& operands = term.operands;
    switch (term.op) {
    case Op::variable:
        checkExists(term);
        return op("ld hl,({}{})", unit_.variableOf(term).label, widthOf(term) == 5 ? "+2" : "");
    case Op::element:
        locate(term);
        if (widthOf(term) == 5) ops({"inc hl", "inc hl"});
        return widthOf(term) == 1 ? ops({"ld l,(hl)", "ld h,0"})
                                  : ops({"ld a,(hl)", "inc hl", "ld h,(hl)", "ld l,a"});
    case Op::add:
    case Op::subtract: return wordSum(term);
    case Op::multiply: return wordProduct(term);
    case Op::negate: word(operands[0]); return call("negateWord");
    case Op::abs:
        word(operands[0]);
        if (operands[0].range.low < 0) ops({"bit 7,h", "call nz,negateWord"});
        return;
    case Op::sgn:
        if (!operands[0].range.isSigned()) {
            number(operands[0]);
            return call("signOf");
        }
        word(operands[0]);
        return call("signOfWord");
    case Op::integer:
        if (const Term* limit = randomLimit(operands[0])) {
            word(*limit);
            return call("randomBelow");
        }
        return isWordRatio(operands[0]) ? wordQuotient(operands[0].operands[0], operands[0].operands[1])
                                        : word(operands[0]);
    case Op::len: text(operands[0]); return ops({"ld h,b", "ld l,c"});
    case Op::usr: address(operands[0]); return call("callCode");
    case Op::usrString: text(operands[0]); return call("udgAddress");
    case Op::call: return callFunction(term);
    case Op::logicalAnd:
    case Op::logicalOr: return operands[0].range.isWithin(0, 1) ? truth(term) : select(term, &Generator::word);
    default: return truth(term);
    }
}

void Generator::addConstant(int amount) {
    if (std::abs(amount) > 3) {
        op("ld de,{}", amount & kLargestWord);
        return op("add hl,de");
    }
    for (int left = std::abs(amount); left > 0; --left) op("{} hl", amount < 0 ? "dec" : "inc");
}

void Generator::wordSum(const Term& term) {
    if (const std::optional<Remainder> parts = wordRemainderIn(term)) return wordRemainder(*parts);
    const Term& left = term.operands[0];
    const Term& right = term.operands[1];
    const bool adds = term.op == Op::add;
    if (right.constant() || (adds && left.constant())) {
        word(right.constant() ? left : right);
        const int amount = *(right.constant() ? right : left).constant();
        return addConstant(adds ? amount : -amount);
    }
    if (adds) {
        pair(left, right);
        return op("add hl,de");
    }
    orderedPair(left, right);
    ops({"and a", "sbc hl,de"});
}

/// Multiplies HL by a constant.
void Generator::scale(int factor) {
    const unsigned size = std::abs(factor);
    const int bits = static_cast<int>(std::bit_width(size));
    if (size == 0) return op("ld hl,0");
    if (size == 256) {
        ops({"ld h,l", "ld l,0"});
    } else if (bits + std::popcount(size) > (style_.isCompact ? 6 : 18)) {
        op("ld de,{}", size);
        call("multiplyWords");
    } else {
        if (!std::has_single_bit(size)) ops({"ld d,h", "ld e,l"});
        for (int bit = bits - 2; bit >= 0; --bit) {
            op("add hl,hl");
            if (size >> bit & 1) op("add hl,de");
        }
    }
    if (factor < 0) call("negateWord");
}

void Generator::wordProduct(const Term& term) {
    for (const int at : {1, 0})
        if (const std::optional<int> factor = term.operands[at].constant()) {
            word(term.operands[1 - at]);
            return scale(*factor);
        }
    pair(term.operands[0], term.operands[1]);
    call("multiplyWords");
}

// A quotient of two words that is not whole is too far from one for the ROM's rounding to matter.
void Generator::wordQuotient(const Term& dividend, const Term& divisor) {
    const bool isSigned = dividend.range.low < 0;
    if (std::optional<int> shift = shiftOf(divisor)) {
        word(dividend);
        if (*shift >= 8 && !isSigned) {
            ops({"ld l,h", "ld h,0"});
            *shift -= 8;
        }
        for (; *shift > 0; --*shift) ops({isSigned ? "sra h" : "srl h", "rr l"});
        return;
    }
    orderedPair(dividend, divisor);
    call(isSigned ? "divideSigned" : "divideWords");
}

void Generator::wordRemainder(const Remainder& parts) {
    if (!shiftOf(parts.divisor)) {
        orderedPair(parts.dividend, parts.divisor);
        call("divideWords");
        return op("ex de,hl");
    }
    const int mask = *parts.divisor.constant() - 1;
    if (mask <= 255) {
        byte(parts.dividend);
        op("and {}", mask);
        return ops({"ld l,a", "ld h,0"});
    }
    word(parts.dividend);
    op("ld a,h");
    op("and {}", mask >> 8);
    op("ld h,a");
}

// The rest round a number as the ROM does for a statement, with report B if it does not fit.

void Generator::unsignedWord(const Term& term) {
    if (!term.range.isWord()) {
        number(term);
        return call("toUnsigned");
    }
    word(term);
    if (term.range.low < 0) ops({"bit 7,h", "call nz,reportB"});
}

void Generator::unsignedByte(const Term& term) {
    if (term.range.isByte()) return byte(term);
    term.range.isWord() ? word(term) : unsignedWord(term);
    ops({"ld a,h", "or a", "call nz,reportB", "ld a,l"});
}

/// A signed word, for `sizeOf` to check.
void Generator::shortWord(const Term& term) {
    if (term.range.isSigned()) return word(term);
    number(term);
    call("toShort");
}

void Generator::size(const Term& term) {
    if (term.range.isByte()) return byte(term);
    shortWord(term);
    call("sizeOf");
}

/// Puts the sizes of two numbers in D and E.
void Generator::position(const std::vector<Term>& operands) {
    const std::vector<Term> both = settledPair(operands, -255, 255);
    if (both[0].constant() && both[1].constant() && both[0].range.isByte() && both[1].range.isByte())
        return op("ld de,{}*256+{}", *both[0].constant(), *both[1].constant());
    size(both[0]);
    if (both[1].range.isByte() && plainWord(both[1])) {
        op("ld d,a");
        byte(both[1]);
        return op("ld e,a");
    }
    keepA(
        both[1].mayFail || !both[1].range.isByte(), [&] { size(both[1]); }, "e");
    op("ld d,a");
}

void Generator::address(const Term& term) {
    unsignedWord(term);
    if (plan_.needsGuard(term.range)) call("checkAddress");
}

}  // namespace inkey::compile
