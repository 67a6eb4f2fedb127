// The items of PRINT and INPUT, which the drawing commands use for their colours too.
#pragma once

#include <vector>

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime {

class BoundItem {
public:
    BoundItem(Binder& binder, syntax::Item item);

    syntax::Item::Kind kind() const { return kind_; }
    /// Null unless the item is a variable for INPUT to fill.
    const TargetNode* target() const { return target_.get(); }

    /// To be carried out before the item is used.
    const Plan& plan() const { return plan_; }

    void print(Machine& machine) const;
    /// For a colour outside PRINT, which goes to no channel.
    void setColour(Machine& machine) const;

private:
    char colourControl() const;
    void printAt(Machine& machine) const;
    void printValue(Machine& machine) const;

    syntax::Item::Kind kind_;
    Plan plan_;
    NumberPtr first_;
    NumberPtr second_;
    StringPtr text_;
    TargetPtr target_;
};

std::vector<BoundItem> bindItems(Binder& binder, const syntax::Statement& statement);

}  // namespace inkey::runtime
