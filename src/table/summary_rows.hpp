#pragma once

#include "table/options.hpp"
#include "table/raw_table.hpp"

// Rows that spreadsheets put among the data, and that would pass for data.
namespace chartlore {

/// Leaves out a last row called "Total" or the like whose numbers are the sums of those above.
/// If they are not, the row stays. Either way there is a notice.
void drop_totals(RawTable& table, const Observer& observer);

/// Throws InputError if the first row has words above every column of numbers or dates, as units or a
/// second row of names do. Gives a notice if the header itself looks like data.
void check_header(const RawTable& table, const TableOptions& options, const Observer& observer);

} // namespace chartlore
