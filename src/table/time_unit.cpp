#include "table/time_unit.hpp"

#include "support/random.hpp"
#include "table/dates.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ranges>
#include <unordered_set>

namespace chartlore {
namespace {

namespace chrono = std::chrono;

std::vector<double> distinct_times(const Column& column) {
    std::unordered_set<double> times;
    for (const double value : column.values.stored()) {
        if (!std::isnan(value)) times.insert(value);
    }
    return {times.begin(), times.end()};
}

std::size_t periods_in(const std::vector<double>& times, std::string_view unit, int step) {
    const std::vector<std::string_view> parts = time_parts(unit);
    std::unordered_set<std::uint64_t> periods;
    for (const double time : times) {
        std::uint64_t period = 0;
        for (const std::string_view& part : parts) {
            const int from_zero = time_part(time, part) - (part == "month" || part == "quarter" ? 1 : 0);
            period = mix(period, static_cast<std::uint64_t>(from_zero / (&part == &parts.back() ? step : 1)));
        }
        periods.insert(period);
    }
    return periods.size();
}

} // namespace

std::vector<std::string_view> time_parts(std::string_view unit) {
    for (const std::string_view prefix : {"binned", "utc"}) {
        if (unit.starts_with(prefix)) unit.remove_prefix(prefix.size());
    }
    std::vector<std::string_view> parts;
    for (const std::string_view part : {"year", "quarter", "month", "week", "dayofyear", "day", "date",
                                        "hours", "minutes", "seconds", "milliseconds"}) {
        if (!unit.starts_with(part)) continue;
        unit.remove_prefix(part.size());
        parts.push_back(part);
    }
    if (!unit.empty()) parts.clear();
    return parts;
}

int time_part(double seconds, std::string_view part) {
    const chrono::sys_time<chrono::milliseconds> time{chrono::milliseconds{std::llround(seconds * 1000)}};
    const chrono::sys_days day = chrono::floor<chrono::days>(time);
    const chrono::year_month_day date{day};
    const auto month = static_cast<int>(unsigned{date.month()});
    if (part == "year") return int{date.year()};
    if (part == "quarter") return (month + 2) / 3;
    if (part == "month") return month;
    if (part == "date") return static_cast<int>(unsigned{date.day()});
    const auto weekday = static_cast<int>(chrono::weekday{day}.c_encoding());
    const auto day_of_year = static_cast<int>((day - chrono::sys_days{date.year() / 1 / 1}).count());
    if (part == "day") return weekday;
    if (part == "dayofyear") return day_of_year + 1;
    if (part == "week") return (day_of_year + 7 - weekday) / 7;
    const chrono::hh_mm_ss clock{time - day};
    if (part == "hours") return static_cast<int>(clock.hours().count());
    if (part == "minutes") return static_cast<int>(clock.minutes().count());
    return static_cast<int>(part == "seconds" ? clock.seconds().count() : clock.subseconds().count());
}

std::pair<double, double> period_around(double seconds, std::string_view unit) {
    const std::string_view part = time_parts(unit).back();
    if (const double length = part == "date"      ? seconds_per_day
                              : part == "hours"   ? 3600
                              : part == "minutes" ? 60
                                                  : 0;
        length > 0)
        return {length * std::floor(seconds / length), length * (std::floor(seconds / length) + 1)};
    const int months = part == "year" ? 12 : part == "quarter" ? 3 : 1;
    const chrono::year_month first = chrono::year{time_part(seconds, "year")} / 1 +
                                     chrono::months{(time_part(seconds, "month") - 1) / months * months};
    const auto start_of = [](chrono::year_month month) {
        return seconds_per_day * static_cast<double>(chrono::sys_days{month / 1}.time_since_epoch().count());
    };
    return {start_of(first), start_of(first + chrono::months{months})};
}

std::size_t count_periods(const Column& column, std::string_view unit, int step) {
    return periods_in(distinct_times(column), unit, step);
}

std::optional<Periods> grain_of(const Column& column) {
    const std::vector<double> times = distinct_times(column);
    const auto all = [&](auto test) { return std::ranges::all_of(times, test); };
    if (times.size() < 2 || !all([](double time) { return std::fmod(time, seconds_per_day) == 0; }))
        return std::nullopt;
    const auto [first, last] = std::ranges::minmax(times);
    const auto month_of = [](double time) {
        return (12 * time_part(time, "year")) + time_part(time, "month") - 1;
    };
    for (const auto& [unit, months] : {std::pair{"year", 12}, {"yearquarter", 3}, {"yearmonth", 1}}) {
        if (all([&](double time) { return time_part(time, "date") == 1 && month_of(time) % months == 0; }))
            return Periods{unit, static_cast<std::size_t>((month_of(last) - month_of(first)) / months) + 1};
    }
    return Periods{"yearmonthdate", static_cast<std::size_t>((last - first) / seconds_per_day) + 1};
}

std::pair<double, double> end_period_spans(const Column& column, std::string_view unit) {
    std::vector<double> times = distinct_times(column);
    std::ranges::sort(times);
    const double gap = (times.back() - times.front()) / static_cast<double>(times.size());
    const auto span_from = [&](const auto& in_order) {
        const auto is_in_the_same = [&](double time) {
            return periods_in({in_order.front(), time}, unit, 1) == 1;
        };
        return std::abs(*std::prev(std::ranges::partition_point(in_order, is_in_the_same)) -
                        in_order.front()) +
               gap;
    };
    return {span_from(times), span_from(times | std::views::reverse)};
}

std::optional<Periods> natural_periods(const Column& column) {
    constexpr std::size_t enough = 8;
    const std::vector<double> times = distinct_times(column);
    for (const char* unit :
         {"year", "yearmonth", "yearmonthdate", "yearmonthdatehours", "yearmonthdatehoursminutes"}) {
        const std::size_t count = periods_in(times, unit, 1);
        if (count < enough && count < times.size()) continue;
        const bool is_quarterly = std::string_view{unit} == "yearmonth" &&
                                  grain_of(column).value_or(Periods{}).unit == "yearquarter";
        return Periods{is_quarterly ? "yearquarter" : unit, count};
    }
    return std::nullopt;
}

} // namespace chartlore
