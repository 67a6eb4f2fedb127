// What a Microsoft program keeps in the machine, besides its variables.
#pragma once

#include <string>
#include <vector>

#include "interpreter/runtime/state/place.hpp"

namespace inkey::runtime {

/// See teletype.hpp and typing.hpp.
struct Teletype {
    std::size_t column = 0;  ///< Of the full-width line, from 0.
    std::size_t printerColumn = 0;
    std::string unshown;  ///< Printed, but held back from the screen until the page is turned.
    std::string row;      ///< The screen's current row, and a space if one has gone past its end.
    int unreadRows = 0;   ///< Finished rows, from the first with text that the reader has had no time for.
    std::string typedAhead;
    std::string awaitedKeys;            ///< For INPUT$.
    std::vector<Index> fruitlessPolls;  ///< The statements whose INKEY$ has found nothing since the last key.

    bool operator==(const Teletype&) const = default;
};

}  // namespace inkey::runtime
