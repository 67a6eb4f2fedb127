#include "interpreter/source/jumps.hpp"

#include <algorithm>
#include <charconv>
#include <span>

#include "interpreter/source/row.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::source {
namespace {

using syntax::Command;
using syntax::Expression;

std::span<const Expression> lineOperands(const syntax::Statement& statement) {
    const std::span<const Expression> operands = statement.operands;
    switch (statement.command) {
    case Command::goTo:
    case Command::goSub:
    case Command::run:
    case Command::restore:
    case Command::list:
    case Command::llist: return operands;
    case Command::save:
        return operands.subspan(statement.tapeForm == syntax::TapeForm::program ? 1 : operands.size());
    default: return {};
    }
}

std::vector<Expression> sinclairTargets(std::string_view text) {
    std::vector<Expression> targets;
    for (const syntax::Statement& statement : syntax::parseLine(text).statements)
        std::ranges::copy(lineOperands(statement), std::back_inserter(targets));
    return targets;
}

class MicrosoftJumps {
public:
    explicit MicrosoftJumps(std::string_view text) : text_(lowerCase(text)) {}

    std::vector<Expression> find() {
        while (at_ < text_.size()) readStatement();
        return std::move(targets_);
    }

private:
    void skipSpaces() { at_ = std::min(text_.find_first_not_of(' ', at_), text_.size()); }

    bool accept(std::string_view word) {
        skipSpaces();
        if (text_.compare(at_, word.size(), word) != 0) return false;
        at_ += word.size();
        return true;
    }

    /// Up to the next colon, THEN or ELSE.
    void readStatement() {
        if (accept("rem") || accept("'")) at_ = text_.size();
        const bool data = accept("data");
        if (!data && (accept("restore") || accept("run"))) readNumbers();
        while (at_ < text_.size() && !accept(":")) {
            if (!data && (accept("then") || accept("else"))) return readNumbers();
            if (!data && (accept("goto") || accept("go to") || accept("gosub") || accept("go sub")))
                readNumbers();
            else
                at_ = (accept("\"") ? std::min(text_.find('"', at_), text_.size()) : at_) + 1;
        }
    }

    void readNumbers() {
        do {
            skipSpaces();
            std::uint16_t line = 0;
            const auto [end, error] = std::from_chars(text_.data() + at_, text_.data() + text_.size(), line);
            if (error != std::errc()) return;
            const syntax::Span span{static_cast<std::uint32_t>(at_),
                                    static_cast<std::uint32_t>(end - text_.data())};
            at_ = span.end;
            // RUN2=5 is an assignment.
            if (accept("=")) return;
            targets_.push_back(
                {.op = syntax::Op::numberLiteral, .span = span, .value = number::Number::small(line)});
        } while (accept(","));
    }

    std::string text_;
    std::size_t at_ = 0;
    std::vector<Expression> targets_;
};

}  // namespace

std::vector<Expression> jumpTargets(std::string_view text, syntax::Dialect dialect) {
    return dialect == syntax::Dialect::microsoft ? MicrosoftJumps(text).find() : sinclairTargets(text);
}

}  // namespace inkey::source
