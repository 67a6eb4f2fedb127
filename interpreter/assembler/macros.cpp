#include "interpreter/assembler/macros.hpp"

#include <algorithm>

namespace inkey::assembler {
namespace {

using Arguments = std::vector<std::span<const Token>>;

/// Gives what comes after any label.
const Token& skipLine(Block& block, Pass& pass) {
    const Cursor cursor(block.lines[block.next++].tokens);
    pass.spendOn(cursor.rest());
    return cursor.peek(cursor.peek().kind != Token::Kind::Name ? 0 : cursor.peek(1).is(":") ? 2 : 1);
}

bool opensBody(const Token& token) { return token.is("MACRO") || token.is("REPT") || token.is("IRP"); }

Arguments arguments(Cursor& cursor) {
    Arguments all;
    do all.push_back(cursor.item());
    while (cursor.take(","));
    return all;
}

/// ## joins its neighbours into one name.
void append(Tokens& tokens, const Token& token) {
    if (tokens.size() < 2 || !tokens.back().is("##")) return tokens.push_back(token);
    tokens.pop_back();
    tokens.back().kind = Token::Kind::Name;
    tokens.back().text += token.text;
}

std::vector<Line> substituted(Lines body, const std::vector<std::string>& parameters, const Arguments& given,
                              Pass& pass) {
    std::vector<Line> lines;
    for (const Line& line : body) {
        Tokens& tokens = lines.emplace_back(Line{line.place, line.isIndented}).tokens;
        for (const Token& token : line.tokens) {
            std::span<const Token> put(&token, 1);
            const std::size_t index = std::ranges::find(parameters, token.text) - parameters.begin();
            if (token.kind == Token::Kind::Name && index < parameters.size())
                put = index < given.size() ? given[index] : put.first(0);
            pass.spend(parameters.size());
            pass.spendOn(put);
            for (const Token& each : put) append(tokens, each);
        }
    }
    return lines;
}

}  // namespace

Lines Block::takeBody(Pass& pass) {
    const std::size_t first = next;
    for (int depth = 0; next < lines.size();) {
        const Token& operation = skipLine(*this, pass);
        if (opensBody(operation)) ++depth;
        if (operation.is("ENDM") && depth-- == 0) return lines.subspan(first, next - 1 - first);
    }
    throw Mistake{"this has no ENDM"};
}

void Block::skipBranch(Pass& pass) {
    for (int depth = 0; next < lines.size();) {
        const Token& operation = skipLine(*this, pass);
        if (opensBody(operation)) takeBody(pass);
        if (operation.is("IF")) ++depth;
        if (operation.is("ELSE") && depth == 0) return;
        if (operation.is("ENDIF") && depth-- == 0) return ifs.pop_back();
    }
}

void Macros::define(const std::string* label, Cursor& cursor, Lines body) {
    const std::string& name = label ? *label : cursor.expect(Token::Kind::Name, "the macro's name");
    Macro macro{.body = {body.begin(), body.end()}};
    if (label ? !cursor.atEnd() : cursor.take(",")) macro.parameters = cursor.names();
    if (!macros_.emplace(name, std::move(macro)).second) throw Mistake{name + " is already a macro"};
}

void Macros::call(const std::string& name, Cursor& cursor) {
    const auto found = macros_.find(name);
    if (found == macros_.end()) throw Mistake{name + " is not an instruction or a macro"};
    expand(substituted(found->second.body, found->second.parameters, arguments(cursor), pass_));
}

void Macros::repeat(Cursor& cursor, Lines body) {
    const int count = evaluate(cursor, pass_);
    const std::string* counter = cursor.take(",") ? &cursor.expect(Token::Kind::Name, "a name") : nullptr;
    int counted = cursor.take(",") ? evaluate(cursor, pass_) : 0;
    const int step = cursor.take(",") ? evaluate(cursor, pass_) : 1;
    for (int turn = 0; turn < count && expand(body, counter, counted); ++turn)
        counted = (counted + step) % kMemorySize;
}

void Macros::repeatForEach(Cursor& cursor, Lines body) {
    const std::string& parameter = cursor.expect(Token::Kind::Name, "a name");
    cursor.expect(",");
    for (const auto argument : arguments(cursor))
        if (!expand(substituted(body, {parameter}, {argument}, pass_))) break;
}

bool Macros::expand(Lines body, const std::string* counter, int counted) {
    pass_.spendOn({});
    pass_.openScope(false);
    if (counter) {
        pass_.spend(counter->size());
        pass_.makeLocal(*counter);
        pass_.define(*counter, counted, true);
    }
    ++expansions_;
    const bool goesOn = run_(body);
    --expansions_;
    pass_.endExpansion();
    return !std::exchange(isExiting_, false) && goesOn;
}

}  // namespace inkey::assembler
