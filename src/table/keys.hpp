#pragma once

#include "chartlore/json_fwd.hpp"
#include "table/table.hpp"

#include <bit>
#include <span>

namespace chartlore {

/// The same for equal values, and for any that are missing.
[[nodiscard]] inline std::uint64_t hash_of_cell(double value) {
    return std::isnan(value) ? 1 : std::bit_cast<std::uint64_t>(value + 0.0);
}

/// Whether no two rows agree in all these columns. A missing value counts as a value.
[[nodiscard]] bool is_key(std::span<const Column* const> columns);

/// Whether some row has a value in all these columns.
[[nodiscard]] bool has_full_row(std::span<const Column* const> columns);

/// The sets of at most four of `columns`, by position, that are keys and hold no smaller key.
[[nodiscard]] std::vector<std::vector<std::size_t>> minimal_keys(std::span<const Column* const> columns);

/// The fewest columns, at most four, that tell all rows apart. None is a quantity or a row index, and there
/// may be no such columns. `fields` has `field_json` of each column.
[[nodiscard]] std::vector<const Column*> row_key(const Table& table, std::span<const Json> fields);

} // namespace chartlore
