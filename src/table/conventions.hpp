#pragma once

#include "table/type_guess.hpp"

namespace chartlore {

/// Chooses one reading for each column that has two, as "1.234" and "01/02/2031" have: by the options, then
/// by the file's other columns, then by its format. Throws InputError if none of these settles it.
void settle_conventions(std::vector<TypeGuess>& guesses, const RawTable& raw, const TableOptions& options);

} // namespace chartlore
