#pragma once

#include "table/raw_table.hpp"
#include "table/table.hpp"

namespace chartlore {

/// One way to read a column's texts.
struct Spelling {
    FieldType type = FieldType::number;
    bool is_european = false;     ///< With a decimal comma, or with the day first.
    bool is_demanded = false;     ///< The user named the type, so "007" is a number and "yes" a boolean.
    bool has_periods = false;     ///< "2031 Q1" is a date.
    bool has_short_years = false; ///< So is "Mar-31", as March 2031.
    bool has_bare_weeks = false;  ///< "2031-05" is the fifth week, and not May.
    bool has_fractions = false;   ///< "12%" is 0.12.
};

struct ColumnReading {
    std::vector<double> values;       ///< As in Column, up to any stray.
    std::vector<std::string> labels;  ///< As in Column.
    std::optional<std::size_t> stray; ///< The first cell that is neither of the type nor a gap.

    std::optional<std::size_t> infinity;   ///< The first cell that is missing because it is infinite.
    std::optional<std::size_t> short_year; ///< The first cell whose year has two digits.
    std::optional<std::size_t> percent;    ///< The first cell with a percent sign.
    std::optional<std::size_t>
        largest_bare;               ///< The cell of the largest number other than 0 that has no unit.
    bool has_offset = false;        ///< Some time is in a zone other than UTC.
    bool has_several_zones = false; ///< So that the times as written are not in the order of the instants.
    bool needs_convention = false;  ///< `is_european` mattered to some cell.
    bool is_plain = true;           ///< Vega parses every cell to the same value.
};

[[nodiscard]] ColumnReading read_cells(const Cells& cells, Spelling spelling);

[[nodiscard]] bool has_value(const ColumnReading& reading);

/// The share of the values that have this spelling, to judge by a thousand rows or so.
[[nodiscard]] double share_spelt(const Cells& cells, Spelling spelling);

} // namespace chartlore
