// Pairs each IF with its ELSE, each FOR with its NEXT and each WHILE with its WEND, by how they nest in the text.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/runtime/place.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::runtime::microsoft {

class Partners {
public:
    /// These two take the program in order.
    void startLine(int number);
    void note(const syntax::Statement& statement, Index step);

    std::optional<Index> of(Index step) const;

private:
    struct OpenFor {
        Index step;
        std::string variable;
    };

    struct OpenWhile {
        Index step;
        Index start;  ///< Where each turn begins: a step earlier if the condition waits for keys.
    };

    void closeWhile(Index step);
    void closeLoop(const syntax::Statement& next, Index step);

    std::vector<Index> ifs_;
    std::vector<OpenFor> fors_;
    std::vector<OpenWhile> whiles_;
    bool followsAwait_ = false;
    std::map<Index, Index> partners_;
};

}  // namespace inkey::runtime::microsoft
