// Faults of the ROM, found without running. inkey has them too, except for the one that crashes.

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <unordered_map>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

constexpr int kStreams = 16;
constexpr int kFirstClosedStream = 4;
/// One bit for each of FN a to FN z, and for FN a$ to FN z$.
using Functions = std::bitset<52>;

std::size_t bitOf(const Expression& call) { return (call.text[0] - 'a') * 2 + (call.type == syntax::Type::string); }

/// Whether the ROM keeps each operand on its calculator's stack while it works out the next.
bool stacksOperands(Op op) {
    return op != Op::call && op != Op::element && op != Op::stringVariable && op != Op::slice && op != Op::range;
}

bool stacksOperands(Command command) {
    constexpr std::array kCommands = {Command::plot, Command::draw, Command::circle,
                                      Command::beep, Command::poke, Command::out};
    return std::ranges::count(kCommands, command) > 0;
}

bool seedsFromCode(const Step& step) {
    return step.command == Command::randomize && !step.operands.empty() && step.operands[0].op == Op::usr;
}

/// What is waiting, unfinished, while the ROM works out an expression.
struct Waiting {
    bool value = false;
    Functions calls;  ///< Those that have stored an argument already.
};

class RomFaults {
public:
    RomFaults(const Facts& facts, Findings& findings) : constants_(facts.constants), findings_(findings) {
        for (const Step& step : facts.outline.steps()) learn(step);
        for (std::size_t via = 0; via < callees_.size(); ++via)
            for (Functions& callees : callees_)
                if (callees[via]) callees |= callees_[via];
    }

    /// `next` is the step after it, if there is one.
    void inspect(const Step& step, const Step* next) {
        line_ = step.line;
        for (const Item& item : step.items)
            for (std::size_t index = 0; index < item.operands.size(); ++index)
                inspect(item.operands[index], {.value = index > 0});
        const std::size_t first = step.command == Command::defFn || step.command == Command::forLoop ? 1 : 0;
        const bool stacks = stacksOperands(step.command) || step.command == Command::forLoop;
        for (std::size_t index = first; index < step.operands.size(); ++index)
            inspect(step.operands[index], {.value = stacks && index > first});
        if (step.command == Command::close) inspectClose(step);
        if (step.command == Command::print) inspectCursorCodes(step);
        const bool isSeededAgain = next && next->command == Command::randomize && !seedsFromCode(*next);
        if (usesRnd_ && seedsFromCode(step) && !isSeededAgain)
            warn(step.operands[0],
                 "RANDOMIZE USR starts RND again at each call, from the code's result or the clock, so that its "
                 "numbers repeat or creep: call the code with LET z=USR",
                 false);
    }

private:
    void warn(const Expression& place, std::string_view fault, bool isHereToo = true) {
        findings_.push_back(
            {line_, place.span, fmt::format("{}on a real Spectrum {}", isHereToo ? "here and " : "", fault)});
    }

    void learn(const Step& step) {
        usesRnd_ |= uses(step, Op::rnd);
        for (const Expression* target : targetsOf(step)) {
            if (target->op != Op::variable) continue;
            const bool fraction = step.command == Command::let && isFraction(step.operands[1]);
            alwaysFraction_.emplace(target->text, fraction).first->second &= fraction;
        }
        if (step.command == Command::defFn)
            forEachExpression(step.operands[1], [&](const Expression& part) {
                if (part.op == Op::call) callees_[bitOf(step.operands[0])].set(bitOf(part));
            });
        if (step.command != Command::open) return;
        const int stream = constants_.wholeValueOf(step.operands[0]).value_or(kStreams);
        stream < kStreams ? opened_.set(stream) : opened_.set();
    }

    /// Whether the program shows that a value can lie between -1 and 1 and not be 0. Most are whole numbers.
    bool isFraction(const Expression& value) const {
        if (const std::optional<double> known = constants_.valueOf(value))
            return *known != 0 && std::abs(*known) < 1;
        const Expression* inner = &value;
        while (inner->op == Op::brackets || inner->op == Op::negate || inner->op == Op::abs)
            inner = &inner->operands.front();
        if (inner->op == Op::variable)
            return alwaysFraction_.contains(inner->text) && alwaysFraction_.at(inner->text);
        // Dividing by a constant is mostly a change of units, which says nothing of the size.
        if (inner->op == Op::divide) return !constants_.valueOf(inner->operands[1]);
        return inner->op == Op::rnd || inner->op == Op::sin || inner->op == Op::cos;
    }

    /// Adding or subtracting two small whole numbers, and INT, are the ways to the number that the ROM cannot hold.
    bool makesMinus65536(const Expression& expression) const {
        constexpr int kDeepestFolded = 6;  // Folding at every level of a long chain would take quadratic time.
        if (expression.op != Op::add && expression.op != Op::subtract && expression.op != Op::integer) return false;
        if (expression.depth > kDeepestFolded || constants_.valueOf(expression) != -65536) return false;
        return expression.op == Op::integer ||
               std::ranges::all_of(expression.operands, [&](const Expression& part) {
                   const double size = std::abs(constants_.valueOf(part).value_or(0));
                   return size == std::floor(size) && size <= number::Number::kLargestSmall;
               });
    }

    void inspect(const Expression& expression, Waiting waiting) {
        if (waiting.value && expression.op == Op::screen)
            warn(expression, "SCREEN$ loses the value to its left: LET a variable hold it first");
        if (waiting.value && expression.op == Op::str && isFraction(expression.operands[0]))
            warn(expression,
                 "STR$ of a number between -1 and 1 loses the value to its left: LET a variable hold it first");
        if (makesMinus65536(expression))
            warn(expression, fmt::format("this does not give -65536, but -1E-38 or -1: write {}",
                                         expression.op == Op::integer ? "INT (x+1E5)-1E5" : "a/1-b for a-b"));
        if (expression.op == Op::call &&
            (waiting.calls & Functions(callees_[bitOf(expression)]).set(bitOf(expression))).any())
            warn(expression, "this call overwrites the arguments of the FN round it: LET a variable hold it first");
        for (const Expression& operand : expression.operands) {
            inspect(operand, waiting);
            waiting.value |= stacksOperands(expression.op);
            if (expression.op == Op::call) waiting.calls.set(bitOf(expression));
        }
    }

    void inspectClose(const Step& step) {
        const int stream = constants_.wholeValueOf(step.operands[0]).value_or(0);
        if (stream >= kFirstClosedStream && stream < kStreams && !opened_[stream])
            warn(step.operands[0], fmt::format("closing stream {}, which is never opened, can crash it", stream),
                 false);
    }

    /// Follows what a PRINT prints for as long as that is known, since 8 and 9 are also colours and columns.
    void inspectCursorCodes(const Step& step) {
        operandsDue_ = 0;
        atTopLeft_ = false;
        for (const Item& item : step.items) {
            if (item.kind == Item::Kind::value) inspectPrinted(item.operands[0]);
            if (item.kind == Item::Kind::at)
                atTopLeft_ = constants_.wholeValueOf(item.operands[0]).value_or(2) < 2 &&
                             constants_.wholeValueOf(item.operands[1]) == 0;
            if (item.kind == Item::Kind::comma || item.kind == Item::Kind::newLine || item.kind == Item::Kind::tab)
                atTopLeft_ = false;
        }
    }

    void inspectPrinted(const Expression& text) {
        if (text.op == Op::concatenate)
            for (const Expression& part : text.operands) inspectPrinted(part);
        else if (text.op == Op::stringLiteral)
            for (const char code : text.text) inspectCode(text, code);
        else
            inspectCode(text, text.op == Op::chr ? constants_.wholeValueOf(text.operands[0]).value_or(' ') : ' ');
    }

    void inspectCode(const Expression& place, int code) {
        if (operandsDue_ > 0) {
            --operandsDue_;
            return;
        }
        if (code == syntax::control::kRight) warn(place, "CHR$ 9 does not move right: use AT or TAB");
        if (code == syntax::control::kLeft && atTopLeft_)
            warn(place, "CHR$ 8 goes wrong at the start of the top two rows: use AT");
        operandsDue_ = syntax::operandCount(code);
        atTopLeft_ = false;
    }

    const Constants& constants_;
    Findings& findings_;
    std::unordered_map<std::string, bool> alwaysFraction_;  ///< For each variable.
    std::array<Functions, Functions().size()> callees_{};   ///< What each function calls, at any depth.
    std::bitset<kStreams> opened_;
    std::size_t line_ = 0;
    int operandsDue_ = 0;
    bool atTopLeft_ = false;
    bool usesRnd_ = false;
};

}  // namespace

void findRomFaults(const Facts& facts, Findings& findings) {
    if (!facts.outline.isSinclair()) return;
    RomFaults faults(facts, findings);
    const auto& steps = facts.outline.steps();
    for (std::size_t at = 0; at < steps.size(); ++at)
        faults.inspect(steps[at], at + 1 < steps.size() ? &steps[at + 1].get() : nullptr);
}

}  // namespace inkey::check
