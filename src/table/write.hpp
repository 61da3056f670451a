#pragma once

#include "chartlore/json_fwd.hpp"
#include "table/table.hpp"

#include <span>

namespace chartlore {

/// A whole number without a point, and any other as it is.
[[nodiscard]] Json number_json(double value);

/// Whether a column of datetimes has any that is not at midnight. If not, dates alone are written.
[[nodiscard]] bool has_time_of_day(const Column& column);

/// One cell as JSON: null if it is missing, a whole number without a point, a time in ISO 8601.
[[nodiscard]] Json cell_json(const Column& column, std::size_t row);

/// Puts a column's cells in a list of objects, one for each row, at the end of a path of `keys`.
void add_to_rows(Json& rows, const Column& column, std::span<const std::string> keys);

} // namespace chartlore
