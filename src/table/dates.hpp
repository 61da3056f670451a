#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chartlore {

inline constexpr double seconds_per_day = 86'400;

struct Date {
    double seconds = 0;          ///< From 1970 in UTC, to the microsecond.
    bool needs_order = false;    ///< It starts with two numbers, so their order matters.
    bool has_short_year = false; ///< Two digits, taken as 1969 to 2068.
    bool is_plain = false;       ///< JavaScript reads the same instant in every time zone.
};

/// A date with an optional time and zone: ISO 8601, "2031/03/01", "3/1/2031 4:30 PM", "01.03.2031",
/// "1 Mar 2031", "March 1, 2031" and the like. Months have English names.
[[nodiscard]] std::optional<Date> read_date(std::string_view text, bool day_first);

/// "2031-03-01" or "2031-03-01T16:30:00Z", the latter with a fraction if there is one.
[[nodiscard]] std::string iso_text(double seconds, bool with_time);

/// The first instant of a year, in seconds from 1970.
[[nodiscard]] double start_of_year(int year);

} // namespace chartlore
