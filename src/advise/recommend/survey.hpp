#pragma once

#include "table/preparation.hpp"

namespace chartlore {

using FieldSet = std::vector<const Column*>;

/// One axis can hold sets of values whose largest differ by this factor.
inline constexpr double most_shared_ratio = 8;

/// The attributes that `survey_of` may give a field. Those about two fields hold the other's position.
inline constexpr std::array survey_keys{
    "key",           // a number for each least set of the fields that tells all rows apart
    "ascending",     // the rows are in the order of this number
    "period_unit",   // a time unit that suits the field
    "periods",       // and how many periods that gives
    "crowded",       // "log" or "symlog", if only such a scale spreads the values
    "stock",         // it adds up, but not over time
    "whole",         // its values add up to 1 or 100
    "whole_within",  // they do so for each value of another field
    "below",         // it is never above another field in the same units
    "correlated",    // a straight line fits it and another field
    "piled",         // it is a longitude, and many rows share each location
    "cut",           // only its top values are left
    "names_columns", // it says what each value measures, in units that are the "same" or "mixed"
    "holds_columns", // it has those values
};

/// What a search needs to know of each field beyond its role and Draco's statistics.
[[nodiscard]] std::vector<Json> survey_of(const SharedTable& data, const FieldSet& fields,
                                          const Preparation& preparation);

/// Whether a column has shares that add up to 1 or 100. A group's share is then their sum.
[[nodiscard]] bool is_whole(const SharedTable& data, const Column& column);

/// The columns that identify a row, if the table has a row for most of their combinations, as one of
/// countries by years has. A title and a date that only happen to differ are none.
[[nodiscard]] FieldSet grid_key(const SharedTable& data);

/// The first time among those columns, or null.
[[nodiscard]] const Column* time_in_grid_key(const SharedTable& data);

/// Whether their names and ranges suggest that columns can share an axis.
[[nodiscard]] bool share_units(const SharedTable& data, const FieldSet& columns);

} // namespace chartlore
