// Constants that a statement or a function will not take.

#include <array>
#include <climits>
#include <cmath>
#include <unordered_map>

#include "interpreter/program/addresses.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

constexpr int kLastRomStream = 3;
constexpr int kSizeWithoutDim = 10;

struct Limit {
    std::string_view what;
    int least = 0;
    int most = 0;
    bool ignoresSign = false;       ///< The ROM takes -3 for 3 in a position.
    bool takesTransparent = false;  ///< 8 keeps what a cell has.

    bool takes(double value) const {
        const double whole = std::floor((ignoresSign ? std::abs(value) : value) + 0.5);
        return (whole >= least && whole <= most) || (takesTransparent && whole == 8);
    }
};

template <typename Kind>
struct Bounds {
    Kind kind;
    std::size_t operand;
    Limit limit;
};

constexpr auto kCommandRules = std::to_array<Bounds<Command>>({
    {Command::border, 0, {"BORDER", 0, 7}},
    {Command::plot, 0, {"PLOT's x", 0, 255, true}},
    {Command::plot, 1, {"PLOT's y", 0, 175, true}},
    {Command::draw, 0, {"DRAW's x", -255, 255}},
    {Command::draw, 1, {"DRAW's y", -175, 175}},
    {Command::poke, 0, {"POKE's address", 0, 65535}},
    {Command::poke, 1, {"POKE's value", -255, 255}},
    {Command::out, 0, {"OUT's port", 0, 65535}},
    {Command::out, 1, {"OUT's value", -255, 255}},
    {Command::beep, 0, {"BEEP's length in seconds", 0, 10}},
    {Command::pause, 0, {"PAUSE", 0, 65535}},
    {Command::randomize, 0, {"RANDOMIZE", 0, 65535}},
});
constexpr Limit kPitch = {"BEEP's pitch", -60, 69};
constexpr Limit kCircleLeft = {"the x of CIRCLE's left edge", 0, 255};
constexpr Limit kCircleRight = {"the x of CIRCLE's right edge", 0, 255};
constexpr Limit kCircleBottom = {"the y of CIRCLE's bottom", 0, 175};
constexpr Limit kCircleTop = {"the y of CIRCLE's top", 0, 175};

constexpr auto kItemRules = std::to_array<Bounds<Item::Kind>>({
    {Item::Kind::ink, 0, {"INK", 0, 9}},
    {Item::Kind::paper, 0, {"PAPER", 0, 9}},
    {Item::Kind::flash, 0, {"FLASH", 0, 1, false, true}},
    {Item::Kind::bright, 0, {"BRIGHT", 0, 1, false, true}},
    {Item::Kind::inverse, 0, {"INVERSE", 0, 1}},
    {Item::Kind::over, 0, {"OVER", 0, 1}},
    {Item::Kind::tab, 0, {"TAB's column", 0, 65535}},
});
constexpr Limit kRow = {"AT's row", 0, 21, true};
constexpr Limit kColumn = {"AT's column", 0, 31, true};

constexpr auto kFunctionRules = std::to_array<Bounds<Op>>({
    {Op::chr, 0, {"CHR$", 0, 255}},
    {Op::peek, 0, {"PEEK's address", 0, 65535}},
    {Op::in, 0, {"IN's port", 0, 65535}},
    {Op::usr, 0, {"USR's address", 0, 65535}},
    {Op::point, 0, {"POINT's x", 0, 255, true}},
    {Op::point, 1, {"POINT's y", 0, 175, true}},
});

class RangeCheck {
public:
    RangeCheck(const Facts& facts, Findings& findings) : facts_(facts), findings_(findings) {
        for (const Step& step : facts.outline.steps()) learn(step);
    }

    void inspect(const Step& step) {
        step_ = &step;
        forEachExpression(step, [this](const Expression& part) { inspectExpression(part); });
        if (!facts_.outline.isSinclair()) return;
        apply(kCommandRules, step.command, step.operands);
        if (step.command == Command::beep) inspectPitch(step.operands[1]);
        if (step.command == Command::circle) inspectCircle(step.operands);
        bool onUpperScreen = step.command == Command::print && !movesRows_;
        for (const Item& item : step.items) {
            if (item.kind == Item::Kind::stream && !isRomsStream(item.operands[0])) return;
            apply(kItemRules, item.kind, item.operands);
            onUpperScreen &= item.kind != Item::Kind::stream;
            if (item.kind != Item::Kind::at) continue;
            if (onUpperScreen) require(item.operands[0], kRow);
            require(item.operands[1], kColumn);
        }
    }

private:
    void learn(const Step& step) {
        movesRows_ |=
            step.command == Command::open || pokes(step, facts_.constants, program::address::kLowerScreenSize);
        if (step.command != Command::dim && step.command != Command::dimList && step.command != Command::load)
            return;
        for (const Expression* array : targetsOf(step)) {
            const auto [known, isFirst] = onlyDim_.emplace(array->text, array);
            if (!isFirst) known->second = nullptr;
        }
    }

    /// Any other may lead to a driver that has its own rows, columns and colours.
    bool isRomsStream(const Expression& stream) const {
        return valueOf(stream).value_or(INT_MAX) <= kLastRomStream;
    }

    /// Behind an IF, the test may rule a variable's value out.
    std::optional<double> valueOf(const Expression& expression) const {
        const bool doubtful = step_->conditional || !facts_.outline.isWhole();
        return doubtful ? Constants().valueOf(expression) : facts_.constants.valueOf(expression);
    }

    template <typename Rules, typename Kind>
    void apply(const Rules& rules, Kind kind, const std::vector<Expression>& operands) {
        for (const auto& rule : rules)
            if (rule.kind == kind && rule.operand < operands.size()) require(operands[rule.operand], rule.limit);
    }

    void require(const Expression& operand, const Limit& limit) {
        if (const std::optional<double> value = valueOf(operand)) require(operand, limit, *value);
    }

    void require(const Expression& operand, const Limit& limit, double value) {
        if (limit.takes(value)) return;
        findings_.add(*step_, operand.span, "{:.8g} is out of range: {} is from {} to {}{}", value, limit.what,
                      limit.least, limit.most, limit.takesTransparent ? ", or 8" : "");
    }

    /// The ROM rounds a pitch down, and takes the rest as part of a semitone.
    void inspectPitch(const Expression& pitch) {
        if (const std::optional<double> value = valueOf(pitch)) require(pitch, kPitch, std::floor(*value));
    }

    void inspectCircle(const std::vector<Expression>& operands) {
        const double radius = std::abs(valueOf(operands[2]).value_or(0));
        inspectEdges(operands[0], radius, kCircleLeft, kCircleRight);
        inspectEdges(operands[1], radius, kCircleBottom, kCircleTop);
    }

    void inspectEdges(const Expression& centre, double radius, const Limit& lower, const Limit& upper) {
        const std::optional<double> value = valueOf(centre);
        if (!value) return;
        // The ROM's circle can fall a pixel short of its true edge.
        if (const double edge = std::ceil(std::abs(*value) - radius); edge < -1) require(centre, lower, edge);
        require(centre, upper, std::floor(std::abs(*value) + radius));
    }

    void inspectExpression(const Expression& part) {
        apply(kFunctionRules, part.op, part.operands);
        if (part.op == Op::usrString) inspectUdgName(part.operands[0]);
        if (!isVariable(part.op) || part.operands.empty()) return;
        inspectDimensions(part);
        for (std::size_t index = 0; index < part.operands.size(); ++index) inspectSubscript(part, index);
    }

    void inspectUdgName(const Expression& name) {
        if (name.op == Op::stringLiteral && !syntax::udgNamedBy(name.text))
            findings_.add(*step_, name.span, "this is out of range: USR takes one letter from a to u");
    }

    /// A Sinclair string's last subscript is optional.
    void inspectDimensions(const Expression& element) {
        const Expression* const dim = dimOf(element);
        if (!dim || element.op == Op::stringVariable) return;
        if (element.operands.size() == dim->operands.size() || mayHideDim()) return;
        findings_.add(*step_, element.span, "{}() takes {}, not {}", element.text,
                      syntax::counted(dim->operands.size(), "subscript"), element.operands.size());
    }

    void inspectSubscript(const Expression& element, std::size_t index) {
        const Expression& subscript = element.operands[index];
        const std::optional<double> value = subscript.op == Op::range ? std::nullopt : valueOf(subscript);
        if (!value) return;
        const int least = facts_.outline.isSinclair() ? 1 : 0;
        if (const std::optional<int> size = sizeOf(element, index); size >= least)
            require(subscript, {fmt::format("this subscript of {}()", element.text), least, *size}, *value);
        else if (*value < least - 0.5)
            findings_.add(*step_, subscript.span, "{:.8g} is out of range: subscripts start at {}", *value, least);
    }

    bool mayHideDim() const { return facts_.outline.errorCount() > 0; }

    /// Null unless the array has one DIM, and does not come from a tape.
    const Expression* dimOf(const Expression& element) const {
        const auto dim = onlyDim_.find(element.text);
        if (dim == onlyDim_.end() || !dim->second || dim->second->operands.empty()) return nullptr;
        return facts_.outline.isWhole() && facts_.saved.empty() ? dim->second : nullptr;
    }

    std::optional<int> sizeOf(const Expression& element, std::size_t index) const {
        if (element.op == Op::zeroBasedElement && !onlyDim_.contains(element.text) && !mayHideDim())
            return kSizeWithoutDim;
        const Expression* const dim = dimOf(element);
        if (!dim || index >= dim->operands.size()) return std::nullopt;
        // Until its DIM has run, a$ may be a plain string of any length.
        if (element.op == Op::stringVariable && dim->operands.size() == 1) return std::nullopt;
        return facts_.constants.wholeValueOf(dim->operands[index]);
    }

    const Facts& facts_;
    Findings& findings_;
    const Step* step_ = nullptr;
    std::unordered_map<std::string_view, const Expression*> onlyDim_;
    bool movesRows_ = false;  ///< PRINT may go elsewhere, or the lower screen may have given up its rows.
};

}  // namespace

void findValuesOutOfRange(const Facts& facts, Findings& findings) {
    RangeCheck check(facts, findings);
    for (const Step& step : facts.outline.steps()) check.inspect(step);
}

}  // namespace inkey::check
