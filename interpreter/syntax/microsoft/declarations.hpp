// What a whole Microsoft program tells about how to read any one of its lines.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "interpreter/syntax/program.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax::microsoft {

/// Each is a full name, with an opening bracket after it if it is an array's.
using Names = std::set<std::string>;

struct NameUses {
    Names assigned;
    Names read;

    void add(const Statement& statement);
};

/// For each letter, a space: no DEFINT or its kin has named it.
constexpr std::string_view kNoTypes = "                          ";

struct Declarations : NameUses {
    /// Whether the names have been learned. Until then, any word that a program could assign to may be a name.
    bool areKnown = false;
    /// Whether any statement has keywords with no spaces round them.
    bool isCrunched = false;
    /// From DEFINT and its kin: for each letter, the suffix of a name that starts with it and has none.
    std::string suffixes{kNoTypes};
    int lowestSubscript = 0;

    /// The one spelling of a variable that can be written with or without its suffix. `name` is in lower case.
    std::string fullName(std::string name) const;
};

void declareType(std::string& suffixes, const Statement& defType);

/// The last word on a letter counts. A run gives the suffixes that are `inForce` instead, but DEFSTR decides what
/// parses, and so holds throughout.
Declarations declarationsOf(const std::vector<Line>& lines, std::string_view inForce);

constexpr bool isSuffix(int code) { return code == '$' || code == '%' || code == '!' || code == '#'; }
inline std::string nameInUse(const std::string& name, bool isArray) { return isArray ? name + '(' : name; }

}  // namespace inkey::syntax::microsoft
