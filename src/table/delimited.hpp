#pragma once

#include "table/raw_table.hpp"
#include "table/records.hpp"

namespace chartlore {

/// The header and the untyped cells of CSV, TSV or the like, with each row's line.
///
/// The delimiter is detected unless it is given. Titles above the header, notes below the rows,
/// empty rows and spaces round cells are left out, and names are as `settle_names` leaves them.
/// A header alone gives no rows. Throws InputError, with the line, for a row of another width.
[[nodiscard]] RawTable split_delimited(std::string_view text, const Dialect& dialect = {},
                                       const Observer& observer = {});

} // namespace chartlore
