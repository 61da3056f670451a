#pragma once

#include "table/table.hpp"
#include "table/text_table.hpp"

namespace chartlore {

/// One way to read a column's texts.
struct Spelling {
    FieldType type = FieldType::number;
    bool is_european = false; ///< With a decimal comma, or with the day first.
    bool is_demanded = false; ///< The user named the type, so "007" is a number and "yes" a boolean.
};

struct ColumnReading {
    std::vector<double> values;       ///< As in Column, up to any stray.
    std::vector<std::string> labels;  ///< As in Column.
    std::optional<std::size_t> stray; ///< The first row that is neither of the type nor a gap.

    std::optional<std::size_t> infinity;   ///< The first row that is missing because it is infinite.
    std::optional<std::size_t> short_year; ///< The first row whose year has two digits.
    bool needs_convention = false;         ///< `is_european` mattered to some cell.
    bool is_plain = true;                  ///< Vega parses every cell to the same value.
};

[[nodiscard]] ColumnReading read_cells(const Cells& cells, Spelling spelling);

[[nodiscard]] bool has_value(const ColumnReading& reading);

/// The share of the values that have this spelling, to judge by a thousand rows or so.
[[nodiscard]] double share_spelt(const Cells& cells, Spelling spelling);

} // namespace chartlore
