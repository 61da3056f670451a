#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chartlore {

struct NumericTimes {
    std::vector<double> seconds;
    std::string_view reading; ///< For a notice: "milliseconds since 1970".
};

/// Whether the name of a column says that it holds dates or times.
[[nodiscard]] bool says_time(const std::string& name);

[[nodiscard]] bool says_week(const std::string& name);

/// The times that numbers such as 20310301 or 1930000000 stand for, if their name or their pattern shows that
/// they do. If `is_demanded`, the likeliest reading of any numbers that has one.
[[nodiscard]] std::optional<NumericTimes> numeric_times(const std::vector<double>& values,
                                                        const std::string& name, bool is_demanded);

/// Seconds from 1970 for a spreadsheet's number of a day, to the millisecond.
[[nodiscard]] double time_of_serial_day(double day);

} // namespace chartlore
