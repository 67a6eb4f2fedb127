// Strings, which are worked out into DE and BC.
#include "interpreter/tools/compile/z80/generator.hpp"

namespace inkey::compile {

/// The address of a string's five bytes, if it has them already.
std::optional<std::string> Generator::stillText(const Term& term) {
    if (term.op == Op::held) return term.text;
    if (term.op == Op::stringLiteral) return entry(characters(term.text), static_cast<int>(term.text.size()));
    if (term.op != Op::stringVariable || !term.operands.empty() || !term.isQuiet()) return std::nullopt;
    const Variable& variable = unit_.variableOf(term);
    return variable.kind == Variable::Kind::fixedArray ? entry(variable.label, variable.sizes[0]) : variable.label;
}

void Generator::text(const Term& term) {
    if (!term.isReached) return;
    if (const std::optional<Term> rest = settled(term)) return text(*rest);
    const std::vector<Term>& operands = term.operands;
    const auto load = [&](const std::string& address) {
        op("ld de,({}+1)", address);
        op("ld bc,({}+3)", address);
    };
    switch (term.op) {
    case Op::held: return load(term.text);
    case Op::stringLiteral:
        if (!term.text.empty()) op("ld de,{}", characters(term.text));
        return op("ld bc,{}", term.text.size());
    case Op::stringVariable: {
        const Variable& variable = unit_.variableOf(term);
        if (variable.kind == Variable::Kind::heapArray) return heapText(term);
        if (variable.kind != Variable::Kind::fixedArray) {
            checkExists(term);
            return load(variable.label);
        }
        if (operands.empty()) {
            checkExists(term);
            op("ld de,{}", variable.label);
        } else {
            locateFixed(term);
            op("ex de,hl");
        }
        return op("ld bc,{}", operands.size() < variable.sizes.size() ? variable.sizes.back() : 1);
    }
    case Op::slice: return slice(operands[0], operands[1]);
    case Op::concatenate: return call(withOperand(operands[0], operands[1]) ? "joinReversed" : "join");
    case Op::stringAnd: return select(term, &Generator::text);
    case Op::chr: unsignedByte(operands[0]); return call("character");
    case Op::str: number(operands[0]); return call("textOf");
    case Op::valString: text(operands[0]); return call("textValueOf");
    case Op::inkey: return call("readKey");
    case Op::inkeyStream: unsignedByte(operands[0]); return call("readStream");
    case Op::screen: position(operands); return call("screenAt");
    case Op::call: return callFunction(term);
    default: return callRoutine(term);
    }
}

/// Only the run can tell which of these operands are subscripts.
void Generator::heapText(const Term& term) {
    op("ld hl,{}", unit_.variableOf(term).label);
    call("openText");
    for (const Term& operand : term.operands) {
        if (operand.op != Op::range) {
            takeSubscript(operand, &operand == &term.operands.back() ? "lastPosition" : "innerPosition");
            continue;
        }
        op("or a");
        op("call nz,report{}", operand.operands[0].op == Op::omitted ? 'C' : '3');
        const Term row{{.isReached = true, .range = kAnyWord}, Op::held, Type::string, {}, temporary(5), 5};
        op("ld hl,{}", row.text);
        call("store");
        return slice(row, operand);
    }
    ops({"or a", "call nz,report3"});
}

/// Leaves the last of the bounds that are given in HL.
void Generator::bounds(const Term& range) {
    const Term& from = range.operands[0];
    const Term& to = range.operands[1];
    if (from.op == Op::omitted || to.op == Op::omitted) return unsignedWord(from.op == Op::omitted ? to : from);
    if (from.range.isUnsigned() && to.range.isUnsigned()) {
        if (!pair(from, to)) op("ex de,hl");
    } else {
        unsignedWord(from);
        keepHl(
            true, [&] { unsignedWord(to); }, "de");
    }
    op("ld (sliceStart),de");
}

void Generator::slice(const Term& string, const Term& part) {
    const bool isRange = part.op == Op::range;
    const bool lacksFrom = isRange && part.operands[0].op == Op::omitted;
    const bool lacksTo = isRange && part.operands[1].op == Op::omitted;
    if (lacksFrom && lacksTo) return text(string);
    const Term* const lone = !isRange    ? &part
                             : lacksFrom ? &part.operands[1]
                             : lacksTo   ? &part.operands[0]
                                         : nullptr;
    if (lone && lone->range.isUnsigned() && plainWord(*lone)) {
        text(string);
        word(*lone);
    } else {
        // Such a string is loaded with no need of HL.
        const bool isStill = string.op == Op::stringLiteral ||
                             (string.op == Op::stringVariable && string.operands.empty() && string.isQuiet());
        const Term late = isStill && survives(string, part) ? string : hold(string);
        isRange ? bounds(part) : unsignedWord(part);
        text(late);
    }
    call(!isRange ? "characterAt" : lacksFrom ? "sliceTo" : lacksTo ? "sliceFrom" : "slice");
}

/// Points HL at a string's first character.
void Generator::characterAddress(const Term& term) {
    if (term.op == Op::stringVariable && unit_.variableOf(term).kind == Variable::Kind::fixedArray)
        return locateFixed(term);
    if (term.op == Op::stringVariable && term.isQuiet()) return op("ld hl,({}+1)", unit_.variableOf(term).label);
    text(term);
    op("ex de,hl");
}

/// CODE, in A.
void Generator::firstCharacter(const Term& term) {
    if (term.op == Op::stringLiteral) return op("ld a,{}", term.text[0] & 255);
    if (term.op == Op::chr && term.isReached) return unsignedByte(term.operands[0]);
    if (term.range.low < 1 || term.range.isEmpty()) {
        text(term);
        return call("codeOf");
    }
    characterAddress(term);
    op("ld a,(hl)");
}

void Generator::assignText(const Term& target, const Term& source) {
    using Kind = Variable::Kind;
    const bool isWhole = target.op == Op::stringVariable && target.operands.empty();
    const Kind kind = isWhole ? unit_.variableOf(target).kind : Kind::fixedArray;
    if (kind != Kind::fixedArray) {
        const std::string& label = unit_.variableOf(target).label;
        if (kind == Kind::heapArray) {
            op("ld hl,{}", label);
            call("checkWhole");
        }
        text(source);
        op("ld hl,{}", label);
        return call(kind == Kind::parameter ? "store" : kind == Kind::string ? "assign" : "assignAny");
    }
    if (target.range.only() == 1 && source.range.low >= 1 && !source.range.isEmpty()) {
        characterAddress(target);
        keepHl(
            source.mayFail, [&] { firstCharacter(source); }, "hl");
        return op("ld (hl),a");
    }
    const std::optional<std::string> still = stillText(target);
    const std::string place = still ? *still : holdValue(target).text;
    text(source);
    op("ld hl,{}", place);
    call("overwrite");
}

}  // namespace inkey::compile
