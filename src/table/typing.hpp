#pragma once

#include "table/options.hpp"
#include "table/raw_table.hpp"

namespace chartlore {

/// Gives each column its type, values and guess. Throws InputError if there is no row or no
/// column to chart, or if neither the file nor the options settle a decimal mark or a date order.
[[nodiscard]] Table typed_table(RawTable raw, const TableOptions& options, const Observer& observer);

} // namespace chartlore
