#pragma once

#include "table/draft.hpp"

namespace chartlore {

/// Chooses one reading for each column that has two, as "1.234" and "01/02/2031" have: by the options, then
/// by the file's other columns, then by its format. Throws InputError if none of these settles it.
void settle_conventions(std::vector<Draft>& drafts, const RawTable& raw, const TableOptions& options);

} // namespace chartlore
