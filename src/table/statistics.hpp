#pragma once

#include "chartlore/json_fwd.hpp"
#include "table/table.hpp"

namespace chartlore {

/// Draco's statistics of the values that are present. Each is there only for the types that have it.
struct FieldStatistics {
    std::size_t unique = 0;
    std::size_t missing = 0;
    int entropy = 0; ///< In thousandths of a nat.

    /// Of numbers, identifiers and years among them. `min` and `max` of a datetime are in seconds.
    std::optional<double> min, max, std, skew;

    std::optional<std::size_t> freq, min_length, max_length; ///< Of strings.
    std::optional<double> span_seconds;                      ///< Of datetimes and years.
};

[[nodiscard]] FieldStatistics statistics_of(const Column& column);

/// A field in Draco's nested form: its name, the type that it is taken for, its role, and that type's
/// statistics.
[[nodiscard]] Json field_json(const Column& column);

/// `number_rows`, `field` and the `key` of a row. Each field also has `missing` and any `guess`.
[[nodiscard]] Json schema_json(const Table& table);

} // namespace chartlore
