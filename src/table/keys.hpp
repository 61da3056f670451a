#pragma once

#include "table/table.hpp"

#include <span>

namespace chartlore {

/// Whether no two rows agree in all these columns. A missing value counts as a value.
[[nodiscard]] bool is_key(std::span<const Column* const> columns);

/// Whether some row has a value in all these columns.
[[nodiscard]] bool has_full_row(std::span<const Column* const> columns);

/// The sets of at most four of `columns`, by position, that are keys and hold no smaller key.
[[nodiscard]] std::vector<std::vector<std::size_t>> minimal_keys(std::span<const Column* const> columns);

} // namespace chartlore
