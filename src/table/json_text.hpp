#pragma once

#include "table/raw_table.hpp"

#include <optional>

// Tables from JSON text, which may have `NaN` and `Infinity` as Python writes them. Both throw InputError.
namespace chartlore {

/// From any shape that `split_value` knows, or from what turns out to be JSON Lines.
[[nodiscard]] RawTable split_json(std::string_view text, const std::optional<std::string>& list,
                                  const Observer& observer);

/// From one row on each line.
[[nodiscard]] RawTable split_json_lines(std::string_view text, const Observer& observer);

} // namespace chartlore
