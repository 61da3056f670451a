#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chartlore {

inline constexpr double seconds_per_day = 86'400;

struct Date {
    double seconds = 0;          ///< From 1970 by its writer's clock, to the microsecond.
    int offset = 0;              ///< How many seconds that clock is ahead of UTC, if the text says so.
    bool needs_order = false;    ///< It starts with two numbers, so their order matters.
    bool has_short_year = false; ///< Two digits, taken as 1969 to 2068.
    bool is_plain = false;       ///< JavaScript reads it as `seconds` in every time zone.
};

/// A date with an optional time and zone: ISO 8601, "2031/03/01", "3/1/2031 4:30 PM", "01.03.2031",
/// "1 Mar 2031", "March 1, 2031" and the like. Months have English names.
[[nodiscard]] std::optional<Date> read_date(std::string_view text, bool day_first);

/// The first day of a period, with the year first or last: "2031 Q1", "2031 MAR", "2031M03", "03/2031",
/// "2031-W05", "H1 2031". "Mar-31" is only taken if `allows_short_year`, since it may be a day.
[[nodiscard]] std::optional<Date> read_period(std::string_view text, bool allows_short_year = false);

/// The first year of a season, such as "2003-04" or "2003/2004".
[[nodiscard]] std::optional<int> read_season(std::string_view text);

/// "16:30" or "4:30 PM", on the first day of 1970.
[[nodiscard]] std::optional<Date> read_time_of_day(std::string_view text);

/// "2031-03-01" or "2031-03-01T16:30:00Z", the latter with a fraction if there is one.
[[nodiscard]] std::string iso_text(double seconds, bool with_time);

/// "16:30:00", with a fraction if there is one.
[[nodiscard]] std::string clock_text(double seconds);

/// Seconds from 1970, if there is such a day.
[[nodiscard]] std::optional<double> start_of_day(int year, int month, int day);

/// The year from 1969 to 2068 that ends in these digits.
[[nodiscard]] int full_year(int two_digits);

/// Whether the year of this time has four digits.
[[nodiscard]] bool is_in_calendar(double seconds);

/// The first instant of a year, in seconds from 1970.
[[nodiscard]] double start_of_year(int year);

} // namespace chartlore
