// Where a running program's statements stand in the text that it was started from.
#pragma once

#include <optional>
#include <string>

#include "interpreter/hosts/web/text_offsets.hpp"
#include "interpreter/runtime/machine.hpp"
#include "interpreter/source/load.hpp"

namespace inkey::web {

struct Statement {
    std::string place;
    std::string listing;
    std::optional<Span> span;  ///< Nothing for one that came with a LOAD, a MERGE or a POKE.
};

class RunningSource {
public:
    explicit RunningSource(const source::SourceMap& source) : source_(source), offsets_(source.text()) {}

    Statement statementOf(const runtime::Machine& machine, runtime::Index step) const;
    std::optional<int> startOf(const syntax::Line& line) const;
    /// The first statement that ends after this offset. Throws driver::UserError if there is none.
    runtime::Place placeFrom(const runtime::Code& code, int offset) const;

private:
    std::optional<source::TextRange> rangeOf(const runtime::Code& code, runtime::Index step) const;

    const source::SourceMap& source_;
    TextOffsets offsets_;
};

}  // namespace inkey::web
