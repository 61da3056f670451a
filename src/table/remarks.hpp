#pragma once

#include "table/type_guess.hpp"

namespace chartlore {

/// Sentences on what the user may not expect of a column, such as the stray text that made it a
/// string. They question its type only if `is_inferred`.
[[nodiscard]] std::vector<std::string> remarks_on(const TypeGuess& guess, const RawColumn& column,
                                                  const RawTable& table, bool is_inferred);

} // namespace chartlore
