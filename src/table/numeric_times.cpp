#include "table/numeric_times.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/numbers.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <set>

namespace chartlore {
namespace {

using TimeReader = std::function<std::optional<double>(double)>;

bool has_word(const std::string& name, std::string_view words) {
    return std::ranges::any_of(words_of(name),
                               [&](const std::string& word) { return is_among(word, words); });
}

/// "sales to date", "visits per day" and "elapsed time" are amounts.
bool says_amount(const std::string& name) {
    return has_word(name, "to per since until total sum count elapsed duration cpu wall avg mean diff delta");
}

bool says_date(const std::string& name) {
    return lowercase(name) == "day" ||
           (has_word(name, "date dates datum fecha dt datetime dob") && !says_amount(name));
}

/// The digits of YYYYMM, YYYYMMDD and so on to YYYYMMDDhhmmss, where there are `count` of them.
std::optional<double> time_of_digits(double value, int count) {
    constexpr int most = 14;
    if (value != std::floor(value) || value < 0 || value >= std::pow(10, count)) return std::nullopt;
    const auto digits = static_cast<std::int64_t>(value * std::pow(10, most - count));
    const auto pair = [&](int from_end) {
        return static_cast<int>(digits / static_cast<std::int64_t>(std::pow(100, from_end)) % 100);
    };
    const int year = (100 * pair(6)) + pair(5);
    if (year < 1700 || year > 2200 || pair(2) > 23 || pair(1) > 59 || pair(0) > 59) return std::nullopt;
    const std::optional<double> day = start_of_day(year, pair(4), count == 6 ? 1 : pair(3));
    return day ? std::optional{*day + (3600 * pair(2)) + (60 * pair(1)) + pair(0)} : std::nullopt;
}

std::optional<double> time_of_week(double value) {
    const std::optional<Date> week = read_period(number_text(value).insert(4, "W"));
    return week ? std::optional{week->seconds} : std::nullopt;
}

/// 2031.5 is the middle of 2031.
std::optional<double> time_of_decimal_year(double value) {
    const auto year = static_cast<int>(value);
    return std::round(std::lerp(start_of_year(year), start_of_year(year + 1), value - year));
}

std::optional<NumericTimes> read_all(const std::vector<double>& values, std::string_view reading,
                                     const TimeReader& read) {
    NumericTimes times{.reading = reading};
    for (const double value : values) {
        const std::optional<double> time = std::isnan(value) ? value : read(value);
        if (!time || (!std::isnan(*time) && !is_in_calendar(*time))) return std::nullopt;
        times.seconds.push_back(*time);
    }
    return times;
}

bool has_distinct(const std::vector<double>& values, std::size_t count) {
    std::set<double> seen;
    return std::ranges::any_of(values, [&](double value) {
        return !std::isnan(value) && seen.insert(value).second && seen.size() == count;
    });
}

std::optional<NumericTimes> digit_times(const std::vector<double>& values, bool is_expected) {
    constexpr std::array<std::string_view, 5> patterns{"YYYYMM", "YYYYMMDD", "YYYYMMDDhh", "YYYYMMDDhhmm",
                                                       "YYYYMMDDhhmmss"};
    for (const std::string_view pattern : patterns) {
        if (!is_expected && pattern != "YYYYMMDD") continue;
        auto times = read_all(values, pattern, [&](double value) {
            return time_of_digits(value, static_cast<int>(pattern.size()));
        });
        // One in thirty numbers of this size is a date by chance, but not eight in a row.
        if (times && (is_expected || has_distinct(values, 8))) return times;
    }
    return std::nullopt;
}

/// The unit follows from the size: 10^11 seconds is the year 5138, and 10^11 milliseconds is 1973.
std::optional<NumericTimes> epoch_times(const std::vector<double>& values, double largest) {
    constexpr std::array<std::string_view, 4> epoch_units{
        "seconds since 1970", "milliseconds since 1970", "microseconds since 1970", "nanoseconds since 1970"};
    std::size_t unit = 0;
    while (unit + 1 < epoch_units.size() && largest >= 1e11 * std::pow(1000, unit)) ++unit;
    return read_all(values, epoch_units[unit],
                    [per_second = std::pow(1000, unit)](double ticks) { return ticks / per_second; });
}

/// Whether times look like those of records, and not like a large amount that has "time" in its name. That
/// is so if the last is from 1995 to 2100, unless they reach back to next to nothing, or if they are all
/// whole days.
bool are_plausible(const std::vector<double>& seconds, bool is_expected) {
    double first = HUGE_VAL;
    double last = -HUGE_VAL;
    bool are_days = true;
    for (const double time : seconds) {
        if (std::isnan(time)) continue;
        first = std::min(first, time);
        last = std::max(last, time);
        are_days = are_days && std::fmod(time, seconds_per_day) == 0;
    }
    if (last > start_of_year(2100) || first < start_of_year(1700)) return false;
    if (are_days && (is_expected || has_distinct(seconds, 4))) return true;
    return is_expected && last >= start_of_year(1995) && first >= start_of_year(1980);
}

} // namespace

bool says_time(const std::string& name) {
    const std::vector<std::string> words = words_of(name);
    if (says_date(name) || name == "index" || name == "t") return true;
    if (words.empty() || says_amount(name)) return false;
    // "order month" and "created_at" are times, but "month revenue" is not.
    return has_word(words.back(), "day month period week created updated modified") ||
           (words.size() > 1 && has_word(words.back(), "at on")) ||
           has_word(name, "time timestamp ts epoch unix unixtime utc yearmonth ym ymd yyyymm yyyymmdd");
}

bool says_week(const std::string& name) {
    const std::vector<std::string> words = words_of(name);
    return !words.empty() && has_word(words.back(), "week wk kw yearweek epiweek") && !says_amount(name);
}

double time_of_serial_day(double day) {
    constexpr double day_of_1970 = 25'569;
    // Spreadsheets count a 29 February 1900, which never was.
    return std::round((day - day_of_1970 + (day < 60 ? 1 : 0)) * seconds_per_day * 1000) / 1000;
}

std::optional<NumericTimes> numeric_times(const std::vector<double>& values, const std::string& name,
                                          bool is_demanded) {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const double value : values) {
        low = std::min(low, value); // which passes over NaN
        high = std::max(high, value);
    }
    if (low > high) return std::nullopt;
    const bool is_expected = is_demanded || says_time(name);
    if (says_week(name) && low >= 1e5 && high < 1e6)
        return read_all(values, "ISO weeks, YYYYWW", time_of_week);
    if (auto times = digit_times(values, is_expected)) return times;
    if (is_demanded && low >= 1000 && high < 3000) return read_all(values, "years", time_of_decimal_year);
    // 1982 to 2050. R and Stata count days too, but from later years, and so stay below this.
    const bool are_serial_days =
        is_demanded ? low >= 3000 && high < 100'000 : says_date(name) && low >= 30'000 && high < 55'000;
    if (are_serial_days) return read_all(values, "the day numbers of a spreadsheet", time_of_serial_day);
    const double largest = std::max(-low, high);
    if (is_demanded) return epoch_times(values, largest);
    // Without a name to go by, only pandas' milliseconds are taken.
    if (largest < (is_expected ? 1e8 : 1e11) || (!is_expected && largest >= 1e13)) return std::nullopt;
    auto times = epoch_times(values, largest);
    return times && are_plausible(times->seconds, is_expected) ? times : std::nullopt;
}

} // namespace chartlore
