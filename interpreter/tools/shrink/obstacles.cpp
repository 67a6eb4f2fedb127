#include "interpreter/tools/shrink/obstacles.hpp"

#include <algorithm>

#include "interpreter/convert/jumps.hpp"
#include "interpreter/program/paths.hpp"
#include "interpreter/syntax/lexer.hpp"
#include "interpreter/tools/shrink/layout.hpp"

namespace inkey::shrink {
namespace {

using syntax::Keyword;

/// Some of the searches take time with the square of the size.
constexpr std::size_t kLargestProgram = 100'000;

bool holdsKeyword(std::string_view text, Keyword keyword) {
    return text.find(static_cast<char>(keyword)) != std::string_view::npos;
}

/// The ROM looks for a statement, a DATA, a DEF FN or a NEXT without parsing, and so takes a remark for statements.
bool misleadsSearches(std::string_view remark) {
    if (remark.find_first_of(std::string{syntax::control::kNumber, syntax::control::kEnter}) !=
        std::string_view::npos)
        return true;
    for (std::size_t at = 0; at < remark.size(); ++at) {
        if (remark[at] != ':' && !holdsKeyword(remark.substr(at, 1), Keyword::then)) continue;
        const syntax::Lexer after(remark, at + 1);
        if (after.sees(Keyword::data) || after.sees(Keyword::defFn) || after.sees(Keyword::next)) return true;
    }
    return false;
}

bool holdsNumberMark(const Expression& part) {
    return part.op == Op::stringLiteral && part.text.find(syntax::control::kNumber) != std::string::npos;
}

/// Such as STR$ x, or a slice of "0123".
bool namesNothing(const Expression& text) {
    if (text.op == Op::str) return true;
    const Expression& whole = text.op == Op::slice ? text.operands[0] : text;
    return whole.op == Op::stringLiteral && std::ranges::all_of(whole.text, syntax::isDigit);
}

std::optional<Obstacle> findOddLine(const Outline& outline) {
    const std::vector<syntax::Line>& lines = outline.program().lines;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const std::string& text = lines[line].text;
        if (lines[line].number > syntax::kLastLineNumber ||
            (line > 0 && lines[line].number <= lines[line - 1].number))
            return Obstacle{"this line's number is out of order", line};
        if (!outline.errorsOf(line).empty())
            return Obstacle{"this does not parse", line, outline.errorsOf(line)[0].offset};
        if (syntax::withHiddenNumbers(text) != text) return Obstacle{"a number here lacks its five bytes", line};
        if (outline.stepsOf(line).size() == syntax::kMaxStatements)
            return Obstacle{"this line has more statements than RETURN and NEXT can count", line};
        for (const Step& step : outline.stepsOf(line)) {
            if (step.command == Command::rem && misleadsSearches(std::string_view(text).substr(step.span.begin)))
                return obstacleAt(step, step.span, "the ROM may take some of this remark for code");
            if (hasPart(step, holdsNumberMark))
                return obstacleAt(step, step.span, "the ROM may take some of a string here for a number");
        }
    }
    return std::nullopt;
}

std::optional<Obstacle> findOddStatement(const Facts& facts, const Options& options) {
    const std::vector<bool> isLive = liveSteps(facts);
    const bool worksOutText = std::ranges::any_of(facts.outline.steps(), unseenTextIn);
    const auto mayPeek = [](const Expression& part) {
        return part.op == Op::stringLiteral &&
               (holdsKeyword(part.text, Keyword::peek) || holdsKeyword(part.text, Keyword::usr));
    };
    for (StepIndex index = 0; index < facts.outline.end(); ++index) {
        const Step& step = facts.outline[index];
        const auto because = [&](const char* reason) { return obstacleAt(step, step.span, reason); };
        if (!isLive[index]) continue;
        if (step.command == Command::list || step.command == Command::llist) return because("it lists itself");
        if (step.command == Command::merge)
            return because("MERGE brings in lines that go by its numbers and names");
        if (step.command == Command::continueRun)
            return because("CONTINUE goes to a place that only the run knows");
        if (worksOutText && !options.isOnTrust && hasPart(step, mayPeek))
            return because("VAL may work out the PEEK or USR in this string");
    }
    return std::nullopt;
}

/// A saved loop holds the line and the statement of its FOR.
std::optional<Obstacle> findSavedLoop(const Facts& facts) {
    const Outline& outline = facts.outline;
    std::optional<program::Paths> paths;
    for (const tape::SavedVariable& saved : facts.saved) {
        if (saved.kind != tape::SavedVariable::Kind::loop) continue;
        if (!paths) paths.emplace(facts);
        const std::vector<bool> reached = paths->freshFrom(facts.flow.starts().back(), [&](StepIndex step) {
            return isOfLoop(outline[step], Command::forLoop, saved.name);
        });
        for (StepIndex step = 0; step < outline.end(); ++step)
            if (reached[step] && isOfLoop(outline[step], Command::next, saved.name))
                return obstacleAt(outline[step], outline[step].span,
                                  "this may go on with a loop that was saved on the tape");
    }
    return std::nullopt;
}

/// The top of the loop that this step goes back to, if it does.
std::optional<StepIndex> topOfLoop(const Facts& facts, StepIndex bottom) {
    const Outline& outline = facts.outline;
    if (outline[bottom].command == Command::goTo && facts.flow.from(bottom)[0].to <= bottom)
        return facts.flow.from(bottom)[0].to;
    for (StepIndex head = bottom; outline[bottom].command == Command::next && head-- > 0;)
        if (outline[head].command == Command::forLoop && outline.firstNextOf(head) == bottom) return head + 1;
    return std::nullopt;
}

/// A loop that only looks for a key and counts its own turns, which are then used as a time.
std::optional<Obstacle> findStopwatch(const Facts& facts) {
    const Outline& outline = facts.outline;
    for (StepIndex bottom = 0; bottom < outline.end(); ++bottom) {
        const StepIndex top = topOfLoop(facts, bottom).value_or(bottom);
        bool polls = false;
        bool isIdle = true;
        for (StepIndex index = top; index < bottom && isIdle; ++index) {
            const Step& step = outline[index];
            polls |= program::uses(step, Op::inkey) || program::uses(step, Op::in);
            isIdle = factsOf(step.command).effect == syntax::Effect::none && !isCall(step.command) &&
                     !topOfLoop(facts, index);
        }
        for (StepIndex index = top; polls && isIdle && index <= bottom; ++index) {
            const Step& step = outline[index];
            if (step.command != Command::next && (step.command != Command::let || step.conditional)) continue;
            const std::string& counter = step.operands[0].text;
            if (step.operands[0].op != Op::variable || !program::reads(step, counter)) continue;
            const std::vector<bool> reached = facts.flow.reach({top}, [&](const Edge& edge) {
                return edge.from == index || edge.from >= outline.end() ||
                       !program::sets(outline[edge.from], counter);
            });
            for (StepIndex user = 0; user < outline.end(); ++user)
                if (reached[user] && (user < top || user > bottom) && program::reads(outline[user], counter))
                    return obstacleAt(step, step.span,
                                      "this counts the time until a key by the program's own speed: if that may "
                                      "change, give --on-trust");
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<bool> liveSteps(const Facts& facts) {
    std::vector<bool> isLive = facts.flow.reach(facts.flow.starts());
    for (StepIndex index = 0; index < facts.outline.end(); ++index)
        if (const Command command = facts.outline[index].command;
            command == Command::data || command == Command::defFn)
            isLive[index] = true;
    return isLive;
}

const Expression* unseenTextIn(const Step& step) {
    for (const syntax::Item& item : step.items)
        if (item.isTarget() && item.operands[0].type == syntax::Type::number) return item.operands.data();
    const Expression* found = nullptr;
    forEachExpression(step, [&](const Expression& part) {
        const bool isVal = part.op == Op::val || part.op == Op::valString;
        if (!found && isVal && !namesNothing(part.operands[0]) && !program::Constants().numberOf(part))
            found = &part;
    });
    return found;
}

std::optional<Obstacle> obstacleToAnyChange(const tape::LoadedProgram& loaded, const Facts& facts,
                                            const Options& options) {
    if (!facts.outline.isSinclair()) return Obstacle{"it is Microsoft BASIC"};
    if (loaded.snapshot) return Obstacle{"a snapshot holds places in it: convert it to a .bas first"};
    if (storedSize(loaded.program) > kLargestProgram)
        return Obstacle{"it has more than " + std::to_string(kLargestProgram) + " bytes"};
    if (loaded.hasStrayBytes()) return Obstacle{"it is not all whole lines"};
    if (std::optional<Obstacle> found = findOddLine(facts.outline)) return found;
    if (std::optional<Obstacle> found = findOddStatement(facts, options)) return found;
    if (std::optional<Obstacle> found = findSavedLoop(facts)) return found;
    if (std::optional<Obstacle> found = findUnsafeAddress(facts, loaded.preload, options)) return found;
    return options.isOnTrust ? std::nullopt : findStopwatch(facts);
}

std::optional<Obstacle> obstacleToRenumbering(const Facts& facts) {
    const std::vector<std::vector<convert::Jump>> jumps = convert::findJumps(facts);
    for (std::size_t line = 0; line < jumps.size(); ++line)
        for (const convert::Jump& jump : jumps[line]) {
            if (jump.kind != convert::Jump::Kind::written)
                return Obstacle{"this line number is computed", line, jump.span.begin};
            if (jump.target > syntax::kLastLineNumber)
                return Obstacle{"no line can have this number", line, jump.span.begin};
        }
    // A variable that is only jumped to is given the line's new number.
    const auto isLet = [&](const Reference& reference) {
        return facts.outline[reference.from].command == Command::let;
    };
    if (std::ranges::none_of(referencesOf(facts), isLet)) return std::nullopt;
    for (const Step& step : facts.outline.steps())
        if (const Expression* part = unseenTextIn(step); part != nullptr && !isVariable(part->op))
            return obstacleAt(step, part->span,
                              "the text of this VAL may name a variable that holds a line's number");
    return std::nullopt;
}

std::optional<Obstacle> obstacleToRenaming(const Facts& facts) {
    const auto hasLongName = [](const Step& step) {
        return hasPart(step,
                       [](const Expression& part) { return part.op == Op::variable && part.text.size() > 1; });
    };
    if (std::ranges::none_of(facts.outline.steps(), hasLongName)) return std::nullopt;
    for (const Step& step : facts.outline.steps())
        if (const Expression* part = unseenTextIn(step))
            return obstacleAt(
                step, part->span,
                isVariable(part->op)
                    ? "the answer to this INPUT may name a variable: if it never does, give --on-trust"
                    : "the text of this VAL may name a variable: if it never does, give --on-trust");
    return std::nullopt;
}

}  // namespace inkey::shrink
