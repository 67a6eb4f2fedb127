#include "interpreter/assembler/encoder.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <unordered_map>

#include "interpreter/assembler/instructions.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::assembler {
namespace {

struct Recipe {
    Opcode opcode;
    std::string fields;  ///< The form's small letters.
};

/// Looks up a form in which every value is written n. Where opcodes share a form, the first is the usual one.
const Recipe* recipeFor(const std::string& form) {
    static const auto table = [] {
        std::unordered_map<std::string, Recipe> all;
        const auto addPage = [&](int prefix, int page) {
            for (int code = 0; code < 256; ++code) {
                // With an index, the other codes in the page of bits are undocumented twins of these.
                if (prefix && page && code % 8 != 6) continue;
                Recipe recipe{{prefix, page, code}};
                std::string key = formOf(recipe.opcode);
                for (char& letter : key) {
                    if (letter >= 'a') recipe.fields += letter;
                    if (letter == 'w' || letter == 'e') letter = 'n';
                }
                all.emplace(key, recipe);
            }
        };
        for (const int prefix : {0, kIxPrefix, kIyPrefix})
            for (const int page : {0, kBitsPage}) addPage(prefix, page);
        addPage(0, kExtendedPage);
        for (const int prefix : {kIxPrefix, kIyPrefix})
            all.emplace(prefix == kIxPrefix ? "JP (IXd)" : "JP (IYd)", Recipe{{prefix, 0, 0xE9}, "0"});
        return all;
    }();
    const auto found = table.find(form);
    return found == table.end() ? nullptr : &found->second;
}

/// Whether one pair of brackets holds it all, as it does not in (1+2)*(3+4).
bool isBracketed(std::span<const Token> tokens) {
    int depth = 0;
    for (const Token& token : tokens) {
        depth += token.is("(") - token.is(")");
        if (depth <= 0) return depth == 0 && token.is(")") && &token == &tokens.back();
    }
    return false;
}

/// Adds an operand to the form, and its value if it has one.
void readOperand(std::span<const Token> tokens, Surroundings& context, std::string& form,
                 std::vector<int>& values) {
    const bool isIndirect = isBracketed(tokens);
    Cursor cursor(isIndirect ? tokens.subspan(1, tokens.size() - 2) : tokens);
    if (isIndirect) form += '(';
    if (form == "IN " && (cursor.peek().text == "f" || cursor.peek().text == "F")) {
        cursor.next();  // Anywhere else, F is free to be a name.
        form += 'F';
    } else if (cursor.peek().kind != Token::Kind::Register) {
        form += 'n';
        values.push_back(evaluate(cursor, context));
    } else {
        const std::string& name = cursor.next().text;
        form += name;
        if (isIndirect && (name == "IX" || name == "IY")) {
            form += 'd';
            if (!cursor.atEnd() && !cursor.peek().is("+") && !cursor.peek().is("-")) cursor.failExpecting("+ or -");
            values.push_back(cursor.atEnd() ? 0 : evaluate(cursor, context));
        }
    }
    if (!cursor.atEnd()) cursor.failExpecting("the end of the operand");
    if (isIndirect) form += ')';
}

char asDistance(int value, std::string_view what, Surroundings& context) {
    const int distance = static_cast<std::int16_t>(value);
    if (distance < -128 || distance > 127)
        context.complain(fmt::format("{} of {} is out of range: it must be from -128 to 127", what, distance));
    return static_cast<char>(distance);
}

std::string bytesOf(const Recipe& recipe, const std::vector<int>& values, Surroundings& context) {
    std::string bytes;
    for (const int each : {recipe.opcode.prefix, recipe.opcode.page})
        if (each) bytes += static_cast<char>(each);
    bytes += static_cast<char>(recipe.opcode.code);
    for (std::size_t index = 0; index < recipe.fields.size(); ++index) {
        const int value = values[index];
        switch (recipe.fields[index]) {
        case 'n': bytes += asByte(value, context); break;
        case 'w': bytes += tape::wordBytes(value); break;
        case 'e': bytes += asDistance(value - context.here() - 2, "a relative jump", context); break;
        case 'd': bytes += asDistance(value, "an offset", context); break;
        default:
            if (value) context.complain("JP takes no offset");
        }
    }
    if (recipe.opcode.prefix && recipe.opcode.page) std::swap(bytes[2], bytes[3]);
    return bytes;
}

}  // namespace

std::string encode(const std::string& mnemonic, Cursor& cursor, Surroundings& context) {
    std::string form = mnemonic;
    std::vector<int> values;
    if (!cursor.atEnd()) {
        do {
            form += form.size() == mnemonic.size() ? ' ' : ',';
            readOperand(cursor.item(), context, form, values);
        } while (cursor.take(","));
    }
    if (const Recipe* recipe = recipeFor(form)) return bytesOf(*recipe, values, context);
    // BIT, RST, IM and their like hold their first value in the opcode.
    if (const std::size_t at = form.find_first_of("nd"); at != form.npos && form[at] == 'n') {
        form.replace(at, 1, std::to_string(values.front()));
        values.erase(values.begin());
        if (const Recipe* recipe = recipeFor(form)) return bytesOf(*recipe, values, context);
    }
    for (std::size_t at = 0; (at = form.find("d)")) != form.npos;) form.replace(at, 1, "+n");
    throw Mistake{"the Z80 has no " + form};
}

}  // namespace inkey::assembler
