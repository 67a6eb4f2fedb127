// What the prompt does with a line: stores it if it has a number, and otherwise starts it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/syntax/program.hpp"
#include "interpreter/syntax/spelling.hpp"
#include "interpreter/syntax/syntax_error.hpp"

namespace inkey::live {

struct TypedLine {
    /// If set, nothing was done. Its offset counts characters.
    std::optional<syntax::SyntaxError> error;
    std::optional<int> storedNumber;
    bool savedText = false;
};

/// Writes a program to a text file of this name. Throws std::runtime_error.
using SaveText = std::function<void(std::string_view name, const syntax::Program& program)>;

/// Takes lines for a stopped machine. Numbered ones are gathered here, and reach the machine together at the next
/// command or commit(), so that a long paste does not make the whole program ready to run after each line.
class LineEntry {
public:
    /// With `saveText`, SAVE "name.bas" works in either dialect, and for a name too long for a tape.
    explicit LineEntry(runtime::Machine& machine, SaveText saveText = {})
        : machine_(machine), saveText_(std::move(saveText)) {}

    /// `typed` is in the Spectrum's codes, with keywords spelled out. If it is a command, the machine runs on.
    TypedLine enter(std::string_view typed);
    void commit();

private:
    struct Draft {
        syntax::Program program;
        syntax::Vocabulary vocabulary;
        bool hasChanged = false;
    };

    Draft& draft();
    std::string storedText(std::string_view typed);
    TypedLine store(std::string_view digits, std::string text);
    TypedLine save(std::string_view name);

    runtime::Machine& machine_;
    SaveText saveText_;
    std::optional<Draft> draft_;
};

}  // namespace inkey::live
