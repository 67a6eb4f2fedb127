#include "interpreter/runtime/basic/code.hpp"

#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {

const syntax::Statement& Code::statement(Index step) const {
    static const syntax::Statement kNothing;
    if (step < end()) return outline_[step];
    return step >= direct() && step - direct() < command_.end() ? command_[step - direct()] : kNothing;
}

const Function* Code::function(const std::string& name) const {
    const auto entry = functions_->find(name);
    return entry == functions_->end() ? nullptr : &entry->second;
}

Index Code::startOfNextLine(Index step) const {
    return step < end() ? startOfLine(steps_[step].line + 1) : static_cast<Index>(steps_.size() - 1);
}

Jump Code::jumpTo(int lineNumber) const {
    const std::size_t line = outline_.lineFrom(lineNumber);
    return {startOfLine(line), lineNumber, line * cost::kSkipLine};
}

Index Code::find(Place place) const {
    const Index first = place.isDirect() ? direct() : jumpTo(place.line).to;
    if (place.statement <= 0) return first;
    const Index wanted = first + place.statement - 1;
    return steps_[first].place.line == place.line && wanted <= startOfNextLine(first) ? wanted : lost();
}

Index Code::afterStatement(Place place) const {
    const Index index = find(place);
    return steps_[index].action && steps_[index].place == place ? index + 1 : lost();
}

std::optional<Index> Code::related(Index step, Relation relation) const {
    const Index first = step < end() ? 0 : direct();
    const std::optional<program::StepIndex> other = ((step < end() ? outline_ : command_).*relation)(step - first);
    return other ? std::optional<Index>(first + *other) : std::nullopt;
}

// BASIC itself only stores the place after a statement, but a program may put the start of a line there.
Index Code::stepToReturnTo(Place place) const {
    if (place.statement > 1) return afterStatement({place.line, place.statement - 1});
    const Index start = find(place);
    return start == 0 ? lost() : start;
}

}  // namespace inkey::runtime
