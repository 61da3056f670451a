#pragma once

#include "table/shared_table.hpp"

namespace chartlore {

/// How likely a reader is to want a column shown, from 0 to about 1. The strongest associations in a table
/// are mostly true by definition, so they alone would show its fees, ranks and helper columns.
[[nodiscard]] double prominence_of(const SharedTable& data, const Column& column);

} // namespace chartlore
