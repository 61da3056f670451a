#pragma once

#include "table/table.hpp"

namespace chartlore {

/// The parts of a unit such as "yearmonth" or "utchours". None if it is no time unit.
[[nodiscard]] std::vector<std::string_view> time_parts(std::string_view unit);

/// One part of a time in UTC, as a filter numbers it: months and quarters from 1, Sunday as day 0.
[[nodiscard]] int time_part(double seconds, std::string_view part);

/// The start and the end of the period that a time falls in, for a unit that `natural_periods` gives.
[[nodiscard]] std::pair<double, double> period_around(double seconds, std::string_view unit);

/// How many periods of `unit` a datetime column's values fall in. `step` of its last part make one period.
[[nodiscard]] std::size_t count_periods(const Column& column, std::string_view unit, int step = 1);

struct Periods {
    std::string unit;
    std::size_t count = 0;
};

/// The longest of days, months, quarters and years at whose starts all of a datetime column's values lie, and
/// how many of them there are from the first to the last.
[[nodiscard]] std::optional<Periods> grain_of(const Column& column);

/// The coarsest unit that shows a datetime column's course over time, or else keeps its values apart.
[[nodiscard]] std::optional<Periods> natural_periods(const Column& column);

/// The seconds that a datetime column's values cover in the first period of `unit`, and in the last. Each
/// value covers the usual gap between two.
[[nodiscard]] std::pair<double, double> end_period_spans(const Column& column, std::string_view unit);

} // namespace chartlore
