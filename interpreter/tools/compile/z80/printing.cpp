// PRINT, INPUT and drawing.
#include <utility>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/tools/compile/z80/generator.hpp"

namespace inkey::compile {
namespace {

using ItemKind = syntax::Item::Kind;
namespace control = syntax::control;

char colourCode(ItemKind kind) {
    return static_cast<char>(control::kInk + static_cast<int>(kind) - static_cast<int>(ItemKind::ink));
}

bool isColour(ItemKind kind) { return kind >= ItemKind::ink && kind <= ItemKind::over; }

/// The ROM sends every item to the channel as characters. These are they, if they are always the same.
std::optional<std::string> codesOf(const Item& item) {
    std::string operands;
    for (const Term& operand : item.operands) {
        if (item.kind == ItemKind::value && operand.op == Op::stringLiteral) return operand.text;
        if (!operand.constant() || !operand.range.isByte()) return std::nullopt;
        operands += static_cast<char>(*operand.constant());
    }
    switch (item.kind) {
    case ItemKind::semicolon: return "";
    case ItemKind::comma: return std::string{control::kComma};
    case ItemKind::newLine: return std::string{control::kEnter};
    case ItemKind::at: return control::kAt + operands;
    case ItemKind::tab: return std::nullopt;
    default: return isColour(item.kind) ? std::optional(colourCode(item.kind) + operands) : std::nullopt;
    }
}

}  // namespace

void Generator::items(const std::vector<Item>& items, bool beginsPrint) {
    constexpr std::size_t kLongestRun = 255;
    std::string codes;
    const auto flush = [&] {
        if (codes.size() <= 1 && std::exchange(beginsPrint, false)) call("beginPrint");
        if (codes.size() == 1) {
            if (codes[0] != control::kEnter) op("ld a,{}", codes[0] & 255);
            call(codes[0] == control::kEnter ? "printNewLine" : "printCharacter");
            codes.clear();
        }
        for (; !codes.empty(); codes.erase(0, kLongestRun)) {
            call(std::exchange(beginsPrint, false) ? "beginPrintWith" : "printThese");
            const std::string run = codes.substr(0, kLongestRun);
            op("db {}", run.size());
            for (Row& row : bytesOf(run)) rows_->push_back(std::move(row));
        }
    };
    for (const Item& each : items) {
        if (const std::optional<std::string> constant = codesOf(each)) {
            codes += *constant;
            continue;
        }
        flush();
        item(each);
    }
    flush();
}

void Generator::item(const Item& item) {
    const Term& operand = item.operands[0];
    switch (item.kind) {
    case ItemKind::value:
        if (operand.type == Type::string && operand.range.only() == 1) {
            firstCharacter(operand);
            return call("printCharacter");
        }
        value(operand);
        return call(operand.type == Type::string ? "printText" : "printNumber");
    case ItemKind::at: position(item.operands); return call("printAt");
    case ItemKind::tab: unsignedWord(operand); return call("printTab");
    case ItemKind::stream: unsignedByte(operand); return call("selectStream");
    case ItemKind::input:
    case ItemKind::inputLine: return assign(operand, item.operands[1]);
    default:
        unsignedByte(operand);
        op("ld d,a");
        op("ld a,{}", static_cast<int>(colourCode(item.kind)));
        return call("setColour");
    }
}

void Generator::drawing(const Action& action) {
    const std::vector<Term>& operands = action.operands;
    const bool isPlot = action.command == Command::plot;
    if (isPlot && action.items.empty() && !operands[0].hasEffect && !operands[1].hasEffect) {
        position(operands);
        return call("plotPlainly");
    }
    call("beginDrawing");
    for (const Item& colour : action.items) item(colour);
    if (isPlot) {
        position(operands);
        return call("plot");
    }
    if (operands.size() == 3) {
        keepAll(operands);
        return call(action.command == Command::draw ? "drawArc" : "drawCircle");
    }
    const std::vector<Term> both = settledPair(operands, -kLargestSigned - 1, kLargestSigned);
    shortWord(both[0]);
    keepHl(
        both[1].mayFail || !both[1].range.isSigned(), [&] { shortWord(both[1]); }, "de");
    call("drawLine");
}

}  // namespace inkey::compile
