#include "interpreter/tools/compile/analysis/conclusions.hpp"

#include <algorithm>

namespace inkey::compile {
namespace {

class Concluder {
public:
    Concluder(Unit& unit, const MemoryPlan& plan) : unit_(unit), plan_(plan) {}

    void conclude() {
        // A function comes after those that it calls, and the DATA before what reads it.
        unit_.forEachRoot([&](Term& root) { forEachPart(root, [&](Term& term) { concludeTerm(term); }); });
        for (Action& action : unit_.actions) concludeAction(action);
        findExposed();
    }

private:
    void concludeTerm(Term& term) {
        if (isVariable(term.op)) {
            const Variable& variable = unit_.variableOf(term);
            // A range that was widened may have passed all that is ever stored.
            if (term.type == Type::number && variable.kind != Variable::Kind::parameter)
                term.range = both(term.range, variable.values);
        }
        if (term.op == Op::val || term.op == Op::valString)
            longestText_ = std::max(longestText_, term.operands[0].range.high);
        if (term.op == kRoutine && term.isReached && (term.text == "askNumber" || term.text == "askText"))
            longestText_ = kInfinity;
        term.mayFail =
            term.op != Op::omitted && term.op != Op::range && (term.range.isEmpty() || mayFailItself(term));
        using enum Op;
        constexpr std::array kEffects = {rnd, usr, call, val, valString, str, screen, inkeyStream, kRoutine};
        constexpr std::array kWorkspace = {concatenate, str, val, valString, screen, usr};
        term.hasEffect = std::ranges::count(kEffects, term.op) > 0;
        term.usesWorkspace = std::ranges::count(kWorkspace, term.op) > 0;
        const auto include = [&](const Term& part) {
            term.mayFail = term.mayFail || part.mayFail || part.isDisplaced;
            term.hasEffect = term.hasEffect || part.hasEffect;
            term.usesWorkspace = term.usesWorkspace || part.usesWorkspace;
        };
        std::ranges::for_each(term.operands, include);
        if (term.op == call) include(unit_.functions[term.index].body);
        if (term.op == kRoutine && term.text.starts_with("read")) term.usesWorkspace = dataUsesWorkspace();
    }

    bool dataUsesWorkspace() {
        if (!dataUsesWorkspace_)
            dataUsesWorkspace_ =
                std::ranges::any_of(unit_.data, [](const DataItem& item) { return item.value.usesWorkspace; });
        return *dataUsesWorkspace_;
    }

    bool mayFailItself(const Term& term) const {
        const std::vector<Term>& operands = term.operands;
        const Range a = operands.empty() ? Range{} : operands[0].range;
        const Range b = operands.size() < 2 ? Range{} : operands[1].range;
        switch (term.op) {
        case Op::variable:
        case Op::element:
        case Op::stringVariable: {
            const Variable& variable = unit_.variableOf(term);
            if (term.mayBeUnset || variable.kind == Variable::Kind::heapArray) return true;
            for (std::size_t at = 0; at < operands.size(); ++at)
                if (!isInside(operands[at], variable.sizes[at])) return true;
            return false;
        }
        case Op::slice: return operands[1].op == Op::range || !b.isWithin(1, a.low);
        case Op::multiply: return !a.isBounded() || !b.isBounded();
        case Op::divide: return !b.isSmall || b.holds(0);
        case Op::chr: return !a.isByte();
        case Op::peek: return !a.isUnsigned() || plan_.needsGuard(a);
        case Op::in: return !a.isUnsigned();
        case Op::attr: return !a.isByte() || !b.isByte();
        case Op::numberLiteral:
        case Op::stringLiteral:
        case Op::call:
        case Op::negate:
        case Op::logicalNot:
        case Op::logicalAnd:
        case Op::logicalOr:
        case Op::stringAnd:
        case Op::rnd:
        case Op::inkey:
        case Op::code:
        case Op::len:
        case Op::integer:
        case Op::sgn:
        case Op::abs: return false;
        default:
            const bool adds = term.op == Op::add || term.op == Op::subtract || isComparison(term.op);
            return !adds || (!a.isBounded() && !b.isBounded());
        }
    }

    /// A target that is given a whole new value need not exist.
    void concludeAction(Action& action) {
        if (action.command == Command::next && (action.mayLackPartner || action.targets.size() > 1))
            for (const StepIndex head : action.targets) unit_.loops.at(head).isShared = true;
        const syntax::Sets sets = factsOf(action.command).sets;
        const bool hasPairs =
            (sets == syntax::Sets::first || sets == syntax::Sets::every) && action.command != Command::next;
        for (std::size_t at = 0; at < action.operands.size(); ++at)
            noteChecks(action.operands[at], hasPairs && at % 2 == 0, action.command == Command::dim);
        for (const Item& item : action.items)
            for (const Term& operand : item.operands) noteChecks(operand, item.isTarget());
    }

    void noteChecks(const Term& root, bool isTarget = false, bool isDim = false) {
        forEachPart(root, [&](const Term& term) {
            const bool isMade = &term == &root && isTarget && (isDim || term.operands.empty());
            if (term.mayBeUnset && !isMade) unit_.variables[term.index].isChecked = true;
        });
    }

    void findExposed() {
        for (const Function& function : unit_.functions) noteChecks(function.body);
        for (const DataItem& item : unit_.data) noteChecks(item.value);
        for (Variable& variable : unit_.variables) {
            // Three characters can be a VAL, which can name anything.
            const bool fits = static_cast<double>(std::min<std::size_t>(variable.name.size(), 3)) <= longestText_;
            variable.isExposed = variable.isNamed() && unit_.evaluatesText && fits;
            variable.isChecked = variable.isChecked || variable.isExposed || variable.isVolatile;
        }
        for (const Function& function : unit_.functions)
            for (const Term& parameter : function.parameters)
                unit_.variables[parameter.index].isExposed = unit_.evaluatesText || function.showsArguments;
    }

    Unit& unit_;
    const MemoryPlan& plan_;
    double longestText_ = 0;
    std::optional<bool> dataUsesWorkspace_;
};

}  // namespace

void drawConclusions(Unit& unit, const MemoryPlan& plan) { Concluder(unit, plan).conclude(); }

}  // namespace inkey::compile
