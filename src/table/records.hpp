#pragma once

#include "table/text_table.hpp"

// Arrow's CSV parser, with line numbers. Cells come without the spaces round them.
namespace chartlore {

/// One row of delimited text, which spans several lines if a quoted cell does.
struct Record {
    std::vector<std::string> cells;
    std::size_t line = 0;
    std::size_t end = 0; ///< The offset of the next record.
    bool was_trimmed = false;
};

/// Up to `count` records of any widths from the start of `text`, empty ones included.
[[nodiscard]] std::vector<Record> first_records(std::string_view text, char delimiter, std::size_t count);

/// A record with too few or too many cells.
struct Misfit {
    std::string text;
    std::size_t line = 0;
    std::size_t width = 0;
};

struct Grid {
    std::vector<Cells> columns;
    std::vector<std::size_t> lines;
    std::vector<Misfit> misfits;
    bool was_trimmed = false;
};

/// The records from `offset` on, by column. An empty line is a row of empty cells.
/// Throws InputError if a quote is never closed.
[[nodiscard]] Grid grid_of(std::string_view text, std::size_t offset, char delimiter, std::size_t width);

/// Throws InputError unless `text` is UTF-8.
void require_utf8(std::string_view text);

} // namespace chartlore
