// A stopped machine in words. All the text is printable UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/syntax/listing.hpp"

namespace inkey::debug {

/// The statement that is about to run, or that is waiting, or that machine code has broken into, or that ended the
/// run.
runtime::Index currentStep(const runtime::Machine& machine);

/// Such as "850:2".
std::string describe(runtime::Place place);
/// That, or "the instruction at 32768 (from 850:2)".
std::string describeAuthor(runtime::Place place, std::optional<runtime::Address> instruction);

/// Where a statement or a part of one stands in its line's listing, without the spaces round it.
syntax::Span shownPlace(const syntax::Listing& listing, syntax::Span bytes);
/// That part of the listing of a step's line.
std::string listedPart(const runtime::Machine& machine, runtime::Index step, syntax::Span bytes);

struct Frame {
    runtime::Index step = 0;
    runtime::Place place;
    std::string name;  ///< "main", or the GO SUB that led here.
};

/// The current statement, then each GO SUB that is waiting, innermost first: at most `count` from `first`.
std::vector<Frame> framesOf(const runtime::Machine& machine, std::size_t first = 0, std::size_t count = SIZE_MAX);

struct Shown {
    std::string name;  ///< As Debugger::evaluate, Debugger::set and Watchpoint::target take it.
    std::string value;
    std::string detail;        ///< A FOR's limit and step, or a system variable's address.
    std::size_t elements = 0;  ///< How many an array has. Its name is like "a()" and its value like "DIM a(3,4)".
};

/// In the order that they were made.
std::vector<Shown> variablesOf(const runtime::Machine& machine);
/// Row by row, for a name from variablesOf: at most `count` from `first`.
std::vector<Shown> elementsOf(const runtime::Machine& machine, std::string_view array, std::size_t first = 0,
                              std::size_t count = SIZE_MAX);
std::vector<Shown> systemVariablesOf(const runtime::Machine& machine);

/// What READ would take next, and where it stands.
std::string describeDataPointer(const runtime::Machine& machine);

}  // namespace inkey::debug
