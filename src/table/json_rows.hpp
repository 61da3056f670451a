#pragma once

#include "support/json_fwd.hpp"
#include "table/text_table.hpp"

// In all three, the keys of nested objects are joined with dots, and columns come as they first occur.
namespace chartlore {

/// From a list of rows, or from an object that holds exactly one list of objects.
[[nodiscard]] TextTable split_json(std::string_view text, const Observer& observer);

/// From one row on each line.
[[nodiscard]] TextTable split_json_lines(std::string_view text, const Observer& observer);

/// From a list that is already parsed.
[[nodiscard]] TextTable split_rows(const Json& rows, const Observer& observer);

} // namespace chartlore
