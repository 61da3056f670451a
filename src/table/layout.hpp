#pragma once

#include "table/records.hpp"

namespace chartlore {

/// Where the table starts in delimited text, and how its cells are separated.
struct Layout {
    char delimiter = ',';
    std::vector<Record> titles; ///< The records above the header that have any text.
    Record header;              ///< With an empty name for the row names that R writes without one.
    std::size_t width = 0;      ///< Of the rows, which may differ from the header's by empty cells.
};

/// Judges by the first hundred records. Throws InputError if they are all empty.
[[nodiscard]] Layout layout_of(std::string_view text, const Dialect& dialect);

} // namespace chartlore
