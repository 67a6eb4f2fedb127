#include "interpreter/assembler/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::assembler {
namespace {

using Kind = Token::Kind;

constexpr std::string_view kRegisters =
    "A B C D E H L I R AF AF' BC DE HL SP IX IY IXH IXL IYH IYL NZ Z NC PO PE P M ";
/// After a colon comes the spelling that stands for this one.
constexpr std::string_view kReserved =
    "ADC ADD AND BIT CALL CCF CP CPD CPDR CPI CPIR CPL DAA DEC DI DJNZ EI EX EXX HALT IM IN INC IND INDR INI INIR "
    "JP "
    "JR LD LDD LDDR LDI LDIR NEG NOP OR OTDR OTIR OUT OUTD OUTI POP PUSH RES RET RETI RETN RL RLA RLC RLCA RLD RR "
    "RRA "
    "RRC RRCA RRD RST SBC SCF SET SLA SLL SRA SRL SUB XOR "
    "DB DEFB:DB DEFM:DB DW DEFW:DW DS DEFS:DS DEFL EQU ORG END IF ELSE ENDIF PROC LOCAL ENDP PUBLIC MACRO REPT IRP "
    "EXITM ENDM INCLUDE INCBIN .ERROR "
    "HIGH LOW DEFINED NUL NOT ~:NOT &:AND |:OR MOD:% SHL:<< SHR:>> EQ:= NE:!= LT:< LE:<= GT:> GE:>= "
    "<< >> != <= >= && || ## + - * / % = < > ! ? : ( ) , $ ";

const Token* reservedToken(const std::string& capitals) {
    static const auto table = [] {
        std::unordered_map<std::string, Token> all;
        const auto add = [&](std::string_view list, Kind kind) {
            for (std::size_t end = 0; (end = list.find(' ')) != list.npos; list.remove_prefix(end + 1)) {
                const std::string word(list.substr(0, end));
                const std::size_t colon = word.find(':', 1);
                all[word.substr(0, colon)] = {kind, word.substr(colon + 1)};
            }
        };
        add(kRegisters, Kind::Register);
        add(kReserved, Kind::Reserved);
        return all;
    }();
    const auto found = table.find(capitals);
    return found == table.end() ? nullptr : &found->second;
}

bool beginsName(char c) { return syntax::isLetter(c) || c == '_' || c == '?' || c == '@' || c == '.'; }
bool isHexDigit(char c) { return syntax::isDigit(c) || (syntax::toUpper(c) >= 'A' && syntax::toUpper(c) <= 'F'); }

class Scanner {
public:
    explicit Scanner(std::string_view line) : rest_(line) {}

    Tokens scan() {
        Tokens tokens;
        while (skipBlanks(), !rest_.empty() && at(0) != ';') {
            const bool namesFile = !tokens.empty() && (tokens.back().is("INCLUDE") || tokens.back().is("INCBIN"));
            const bool isMessage = !tokens.empty() && tokens.back().is(".ERROR");
            tokens.push_back(namesFile   ? fileName()
                             : isMessage ? Token{Kind::String, take(rest_.size())}
                                         : token());
            if (tokens.back().kind == Kind::Invalid) break;
        }
        // Old assemblers numbered their lines.
        if (!tokens.empty() && tokens[0].kind == Kind::Number) tokens.erase(tokens.begin());
        return tokens;
    }

private:
    char at(std::size_t index) const { return index < rest_.size() ? rest_[index] : '\0'; }
    void skipBlanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r"), rest_.size())); }

    std::string take(std::size_t count) {
        std::string text(rest_.substr(0, count));
        rest_.remove_prefix(text.size());
        return text;
    }

    std::size_t wordLength() const {
        std::size_t end = 1;
        while (beginsName(at(end)) || syntax::isDigit(at(end)) || at(end) == '$') ++end;
        return end;
    }

    Token token() {
        const char first = at(0);
        const char second = syntax::toUpper(at(1));
        if (first == '"' || first == '\'') return string();
        if (syntax::isDigit(first)) {
            if (first == '0' && second == 'X') return number(2, 16, 0);
            switch (syntax::toUpper(at(wordLength() - 1))) {
            case 'H': return number(0, 16, 1);
            case 'B': return number(0, 2, 1);
            case 'O':
            case 'Q': return number(0, 8, 1);
            case 'D': return number(0, 10, 1);
            default: return number(0, 10, 0);
            }
        }
        if ((first == '$' || first == '#' || first == '&') && isHexDigit(second)) return number(1, 16, 0);
        if (first == '&' && (second == 'H' || second == 'X')) return number(2, 16, 0);
        if (first == '&' && second == 'O') return number(2, 8, 0);
        if (first == '%' && (second == '0' || second == '1')) return number(1, 2, 0);
        if (beginsName(first)) return word();
        for (const std::size_t length : {2, 1}) {
            if (const Token* sign = reservedToken(std::string(rest_.substr(0, length)))) {
                take(length);
                return *sign;
            }
        }
        if (first > ' ' && first <= '~') return {Kind::Invalid, fmt::format("{} means nothing here", first)};
        return {Kind::Invalid, fmt::format("character {} means nothing here", syntax::byteOf(first))};
    }

    Token word() {
        std::string text = take(wordLength());
        std::string capitals = syntax::upperCase(text);
        if (capitals == "AF" && at(0) == '\'') capitals += take(1);
        if (const Token* reserved = reservedToken(capitals)) return *reserved;
        std::erase(text, '$');
        return {Kind::Name, std::move(text)};
    }

    Token number(std::size_t prefix, int base, std::size_t suffix) {
        const std::string text = take(wordLength());
        std::string digits = text.substr(prefix, text.size() - prefix - suffix);
        std::erase(digits, '$');
        if (const auto value = syntax::wholeNumber<std::uint16_t>(digits, base))
            return {Kind::Number, text, *value};
        return {Kind::Invalid, text + " is not a number from 0 to 65535"};
    }

    Token string() {
        const char quote = take(1)[0];
        std::string text;
        while (!rest_.empty()) {
            const char c = take(1)[0];
            if (c == '\'' && quote == c && at(0) == c) {
                text += take(1);
            } else if (c == quote) {
                return {Kind::String, text};
            } else {
                text += c == '\\' && quote == '"' && !rest_.empty() ? escaped() : c;
            }
        }
        return {Kind::Invalid, "the string has no closing quote"};
    }

    char escaped() {
        const bool isHex = syntax::toLower(at(0)) == 'x';
        const std::string_view digits = isHex ? rest_.substr(1, 2) : rest_.substr(0, 3);
        unsigned code = 0;
        const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, isHex ? 16 : 8).ptr;
        if (end != digits.data()) {
            take(end - rest_.data());
            return static_cast<char>(code);
        }
        const char letter = take(1)[0];
        const std::size_t index = std::string_view("nrta").find(letter);
        return index == std::string_view::npos ? letter : "\n\r\t\a"[index];
    }

    Token fileName() {
        if (at(0) != '"' && at(0) != '\'') return {Kind::String, take(rest_.find_first_of(" \t\r;"))};
        const std::size_t end = rest_.find(at(0), 1);
        if (end == rest_.npos) return {Kind::Invalid, "the file's name has no closing quote"};
        return {Kind::String, take(end + 1).substr(1, end - 1)};
    }

    std::string_view rest_;
};

}  // namespace

Tokens tokenise(std::string_view line) { return Scanner(line).scan(); }

const Token& Cursor::peek(std::size_t ahead) const {
    static const Token end;
    return ahead < rest_.size() ? rest_[ahead] : end;
}

const Token& Cursor::next() {
    const Token& token = peek();
    if (!atEnd()) rest_ = rest_.subspan(1);
    return token;
}

bool Cursor::take(std::string_view reserved) {
    const bool isThere = peek().is(reserved);
    if (isThere) next();
    return isThere;
}

void Cursor::expect(std::string_view reserved) {
    if (!take(reserved)) failExpecting(fmt::format("'{}'", reserved));
}

const std::string& Cursor::expect(Token::Kind kind, std::string_view what) {
    if (peek().kind != kind) failExpecting(what);
    return next().text;
}

std::span<const Token> Cursor::item() {
    const std::span<const Token> all = rest_;
    while (!atEnd() && !peek().is(",")) next();
    return all.first(all.size() - rest_.size());
}

std::vector<std::string> Cursor::names() {
    std::vector<std::string> all;
    do all.push_back(expect(Kind::Name, "a name"));
    while (take(","));
    return all;
}

void Cursor::failExpecting(std::string_view what) const {
    if (atEnd()) throw Mistake{fmt::format("expected {}", what)};
    const std::string found = peek().kind == Kind::String ? "a string" : "'" + peek().text + "'";
    throw Mistake{fmt::format("expected {}, but found {}", what, found)};
}

}  // namespace inkey::assembler
