#pragma once

#include "table/read.hpp"
#include "table/text_table.hpp"

namespace chartlore {

/// Gives each column its type, values and guess. Throws InputError if there is no row or no
/// column to chart, or if neither the file nor the options settle a decimal mark or a date order.
[[nodiscard]] Table typed_table(const TextTable& texts, const TableOptions& options,
                                const Observer& observer);

} // namespace chartlore
