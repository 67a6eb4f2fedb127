// Lines that are put aside, to be assembled several times or not at all: MACRO, REPT, IRP, and the branches of IF.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "interpreter/assembler/pass.hpp"

namespace inkey::assembler {

struct Line {
    Place place;
    bool isIndented = false;
    Tokens tokens;
};
using Lines = std::span<const Line>;

/// The lines that are being assembled, and the IFs that are open among them.
struct Block {
    Lines lines;
    std::size_t next = 0;
    std::vector<Place> ifs;

    /// The lines up to the matching ENDM.
    Lines takeBody(Pass& pass);
    /// Goes on after the matching ELSE or ENDIF.
    void skipBranch(Pass& pass);
};

/// Each cursor is at the operands of the directive.
class Macros {
public:
    /// `run` assembles some lines, and gives false if it comes to END.
    Macros(Pass& pass, std::function<bool(Lines)> run) : pass_(pass), run_(std::move(run)) {}

    bool has(const std::string& name) const { return macros_.contains(name); }
    bool isExpanding() const { return expansions_ > 0; }
    bool isExiting() const { return isExiting_; }

    void define(const std::string* label, Cursor& cursor, Lines body);
    void call(const std::string& name, Cursor& cursor);
    void repeat(Cursor& cursor, Lines body);
    void repeatForEach(Cursor& cursor, Lines body);
    void exit() { isExiting_ = true; }

private:
    struct Macro {
        std::vector<std::string> parameters;
        std::vector<Line> body;
    };

    /// False after EXITM or END.
    bool expand(Lines body, const std::string* counter = nullptr, int counted = 0);

    Pass& pass_;
    std::function<bool(Lines)> run_;
    std::unordered_map<std::string, Macro> macros_;
    int expansions_ = 0;
    bool isExiting_ = false;
};

}  // namespace inkey::assembler
