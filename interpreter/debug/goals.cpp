#include "interpreter/debug/goals.hpp"

#include "interpreter/debug/inspect.hpp"
#include "interpreter/debug/traps.hpp"
#include "interpreter/runtime/code.hpp"

namespace inkey::debug {
namespace {

using runtime::Machine;

bool isAtStatement(const Machine& /*machine*/) { return true; }

Goal until(std::optional<runtime::Place> place, const Machine& from) {
    if (place)
        return {[wanted = (*from.code)[stepAt(from, *place)].place](const Machine& machine) {
            return (*machine.code)[machine.next].place == wanted;
        }};
    return {[depth = from.goSubs.size(), step = currentStep(from)](const Machine& machine) {
        return machine.goSubs.size() < depth || (machine.goSubs.size() == depth && machine.next > step);
    }};
}

}  // namespace

Goal goalOf(Motion motion, std::optional<runtime::Place> place, const Machine& from) {
    const std::size_t depth = from.goSubs.size();
    switch (motion) {
    case Motion::step:
    case Motion::back: return {isAtStatement};
    case Motion::next:
    case Motion::reverseNext: return {.isMet = isAtStatement, .deepest = depth};
    case Motion::finish:
    case Motion::reverseFinish:
        if (depth == 0) throw UserError("the program is not in a subroutine");
        return {.isMet = isAtStatement, .deepest = depth - 1};
    case Motion::until: return until(place, from);
    default: return {};
    }
}

}  // namespace inkey::debug
