#pragma once

#include "table/layout.hpp"
#include "table/raw_table.hpp"

namespace chartlore {

/// A record with too few or too many cells.
struct Misfit {
    std::string_view text;
    std::size_t line = 0;
    std::size_t width = 0;
};

/// The records below the header that have any text.
struct Grid {
    std::vector<Cells> columns;
    std::vector<std::size_t> lines;
    std::vector<Misfit> misfits;
    bool is_as_written = true; ///< No record is left out, and no cell trimmed.
};

/// `layout` must be that of this very text. Throws InputError if a quote is never closed.
[[nodiscard]] Grid grid_of(std::string_view text, const Layout& layout, bool is_sheet);

} // namespace chartlore
