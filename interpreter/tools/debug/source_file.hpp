// The file that is being debugged: what it calls a statement, and where that stands in its text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/syntax/listing.hpp"

namespace inkey::debug {

struct PlacedStatement {
    source::TextRange range;
    runtime::Place place;
};

/// The one at this offset, or else the one before it on its row, or else the next. They are in the order of the
/// text. Throws UserError.
const PlacedStatement& statementIn(const std::vector<PlacedStatement>& statements, std::string_view text,
                                   std::size_t offset);

/// Where a statement or a part of one stands in its line's listing, without the spaces round it.
syntax::Span shownPlace(const syntax::Listing& listing, syntax::Span bytes);

class SourceFile {
public:
    /// `code` is that of the loaded program.
    SourceFile(source::Loaded loaded, const runtime::Code& code);

    const source::Loaded& loaded() const { return loaded_; }
    const source::SourceMap& map() const { return loaded_.source; }
    const std::vector<PlacedStatement>& statements() const { return statements_; }

    /// Its number, or such as "@draw+1" if the file gives it none.
    std::string nameOfLine(const runtime::Code& code, int line) const;
    /// Such as "850:2" or "@draw+1:2".
    std::string nameOf(const runtime::Code& code, runtime::Place place) const;
    /// LINE or LINE:STATEMENT, where the line may be a @label or FILE:ROW. Throws UserError.
    runtime::Place placeNamed(std::string_view word) const;
    /// By its path from the game's folder, or else by its last step.
    std::optional<std::size_t> fileNamed(std::string_view name) const;
    /// Such as "lib/draw.bas:3". It is empty unless the statement is from an included listing.
    std::string includedRowOf(const runtime::Code& code, runtime::Index step) const;

    /// `code` is whatever is running. Nothing for a statement that came with a LOAD, a MERGE or a POKE.
    std::optional<source::TextRange> rangeOf(const runtime::Code& code, runtime::Index step) const;
    /// A statement, or some bytes of its line, as text to show.
    std::string textOf(const runtime::Code& code, runtime::Index step,
                       std::optional<syntax::Span> bytes = {}) const;

private:
    source::Loaded loaded_;
    std::vector<PlacedStatement> statements_;
};

}  // namespace inkey::debug
