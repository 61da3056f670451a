#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// In a workbook, a date is a number in all but its format.
namespace chartlore {

enum class Shown : std::uint8_t { as_number, as_date, as_clock, as_duration };

/// `code` is a format such as "dd/mm/yy", or empty if `id` is that of a built-in one.
[[nodiscard]] Shown shown_by(int id, std::string_view code);

/// A date in ISO 8601, a time of day, a duration in seconds, or the number itself. `first_day` is what the
/// workbook's count of days is behind the usual one.
[[nodiscard]] std::string shown_text(double number, Shown shown, double first_day);

} // namespace chartlore
