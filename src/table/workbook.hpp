#pragma once

#include "chartlore/observer.hpp"

#include <optional>

namespace chartlore {

/// A sheet of an .xlsx file as CSV, with a record for each of its rows and with dates in ISO 8601. `sheet` is
/// its name or its number from 1. By default it is the first that is visible and has cells. Throws
/// InputError.
[[nodiscard]] std::string sheet_as_csv(std::string_view bytes, const std::optional<std::string>& sheet,
                                       const Observer& observer);

} // namespace chartlore
