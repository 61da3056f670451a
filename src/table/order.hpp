#pragma once

#include "table/raw_table.hpp"

#include <optional>

namespace chartlore {

/// The labels in an order of their own, if they have one, as months, bands and versions do. Labels such as
/// "unknown" come last.
[[nodiscard]] std::optional<std::vector<std::string>> natural_order(const std::vector<std::string>& labels,
                                                                    const std::string& name);

/// Whether labels that are in their natural order are months, weekdays, seasons or quarters.
[[nodiscard]] bool are_calendar_parts(const std::vector<std::string>& labels);

/// Whether the cells are versions, which as numbers would merge 1.1 with 1.10 and put that before 1.9.
[[nodiscard]] bool holds_versions(const RawColumn& column);

/// Whether the cells are seasons, of which "2003-04" would pass for April.
[[nodiscard]] bool holds_seasons(const RawColumn& column);

} // namespace chartlore
