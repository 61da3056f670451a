#pragma once

#include "chartlore/json_fwd.hpp"
#include "table/raw_table.hpp"

#include <optional>

namespace chartlore {

/// Finds the rows in JSON: a list of them, a list inside an API's answer, or any shape that pandas writes.
/// Where an answer holds several lists, `list` names one. Throws InputError if there are none.
[[nodiscard]] RawTable split_value(const Json& json, const std::optional<std::string>& list,
                                   const Observer& observer);

} // namespace chartlore
