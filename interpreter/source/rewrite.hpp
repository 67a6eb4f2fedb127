// A way to change a loaded program before it is run or written, such as --shrink.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "interpreter/source/load.hpp"

namespace inkey::source {

/// Of each numeric variable that has been renamed, by its old name.
using NewNames = std::map<std::string, std::string>;

struct Rewritten {
    /// What was done, and what was left undone.
    std::vector<Diagnostic> notes;
    NewNames names;
    /// A report may now name another line and statement.
    bool movesStatements = false;
    /// The one that asks for it, from a rewrite that may refuse, so that a message can say how to see why.
    std::string option;
};

/// It is given a program that can run. It refuses one by adding an error to its diagnostics.
using Rewrite = std::function<Rewritten(Loaded&)>;

/// Does nothing if there is no rewrite, or the program has errors.
inline Rewritten applyRewrite(const Rewrite& rewrite, Loaded& loaded) {
    return rewrite && loaded.ok() ? rewrite(loaded) : Rewritten{};
}

}  // namespace inkey::source
