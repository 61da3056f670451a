#include "table/dates.hpp"

#include "table/scanner.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cmath>

namespace chartlore {
namespace {

namespace chrono = std::chrono;

struct Day {
    Digits year;
    int month = 0;
    int day = 1;
    bool needs_order = false;
    bool is_iso = false;
};

/// The rest of "Mar 1 2031", "March 1st, 2031" or "Mar 2031".
std::optional<Day> after_month_name(Scanner& text, int month) {
    text.skip(" .-/");
    const Digits first = text.digits();
    if (first.count == 4) return Day{first, month};
    text.ordinal_ending();
    text.skip(" ,-/");
    const Digits year = text.digits();
    if (!first.is_short() || year.count != 4) return std::nullopt;
    return Day{year, month, first.value};
}

/// The rest of "2031-03-01", "2031/3/1", "2031-Mar-01" or "2031-03".
std::optional<Day> after_year(Scanner& text, Digits year) {
    const char separator = text.one_of("-/.");
    const int named = text.name(month_names);
    const Digits month = named != 0 ? Digits{named, 1} : text.digits();
    if (separator == 0 || !month.is_short()) return std::nullopt;
    const bool is_iso = separator == '-' && month.count == 2;
    if (is_iso && text.rest.empty()) return Day{.year = year, .month = month.value, .is_iso = true};
    if (text.one_of("-/.") != separator) return std::nullopt;
    const Digits day = text.digits();
    if (!day.is_short()) return std::nullopt;
    return Day{.year = year, .month = month.value, .day = day.value, .is_iso = is_iso && day.count == 2};
}

/// The rest of "1 Mar 2031", "01-Mar-31", "01.03.2031" or "3/1/31".
std::optional<Day> after_short_number(Scanner& text, Digits first, bool day_first) {
    text.ordinal_ending();
    const char separator = text.one_of("-/.");
    text.skip(" ");
    if (const int month = text.name(month_names); month != 0) {
        text.skip(" .,-/");
        return Day{text.digits(), month, first.value};
    }
    const Digits second = text.digits();
    if (separator == 0 || !second.is_short() || text.one_of("-/.") != separator) return std::nullopt;
    text.skip(" ");
    const Digits year = text.digits();
    // "1.2.10" is more likely a version, and "10-11-12" a part number.
    const bool may_be_short = separator == '/' || (separator == '.' && first.count + second.count == 4);
    if (year.count != 4 && !may_be_short) return std::nullopt;
    return Day{year, (day_first ? second : first).value, (day_first ? first : second).value, true};
}

std::optional<Day> read_day(Scanner& text, bool day_first) {
    if (text.name(day_names) != 0) text.skip(" ,.");
    if (const int month = text.name(month_names); month != 0) return after_month_name(text, month);
    const Digits first = text.digits();
    if (first.count == 4) return after_year(text, first);
    return first.is_short() ? after_short_number(text, first, day_first) : std::nullopt;
}

/// Microseconds from midnight.
std::optional<std::int64_t> read_clock(Scanner& text) {
    const Digits hour = text.digits();
    const bool has_minute = text.one_of(":") != 0;
    const Digits minute = has_minute ? text.digits() : Digits{0, 2};
    const Digits second = text.one_of(":") != 0 ? text.digits() : Digits{0, 2};
    Digits fraction = text.one_of(".,") != 0 ? text.digits() : Digits{0, 6};
    for (; fraction.count < 6; ++fraction.count) fraction.value *= 10;
    text.skip(" \u00A0\u202F");
    const bool is_pm = text.word("pm") || text.word("p.m.");
    const bool is_twelve_hour = is_pm || text.word("am") || text.word("a.m.");
    if (!hour.is_short() || minute.count != 2 || second.count != 2 || !(has_minute || is_twelve_hour))
        return std::nullopt;
    const int hours = is_twelve_hour ? (hour.value % 12) + (is_pm ? 12 : 0) : hour.value;
    const std::int64_t seconds = (hours * 3600) + (minute.value * 60) + second.value;
    if ((is_twelve_hour && hour.value > 12) || minute.value > 59 || second.value > 60 || seconds > 86'400)
        return std::nullopt;
    return (seconds * 1'000'000) + fraction.value;
}

/// Seconds ahead of UTC, which is 0 if no zone is named.
std::optional<int> read_zone(Scanner& text) {
    text.skip(" ");
    (void)(text.word("z") || text.word("utc") || text.word("gmt"));
    const char sign = text.one_of("+-");
    if (sign == 0) return 0;
    const Digits first = text.digits();
    if (!first.is_short() && first.count != 4) return std::nullopt;
    const int hours = first.count == 4 ? first.value / 100 : first.value;
    int minutes = first.count == 4 ? first.value % 100 : 0;
    if (text.one_of(":") != 0) minutes = text.digits().value;
    if (hours > 14 || minutes > 59) return std::nullopt;
    return (sign == '-' ? -60 : 60) * ((hours * 60) + minutes);
}

/// Whether the text after an ISO date is "Thh:mm:ss", at most milliseconds, and "Z" or "+hh:mm".
bool is_plain_time(std::string_view time) {
    const std::size_t zone = std::min(time.find_first_of("Z+-"), time.size());
    const bool has_zone = time.substr(zone) == "Z" || (time.size() == zone + 6 && time[zone + 3] == ':');
    return has_zone && (zone == 9 || (zone == 13 && time[9] == '.')) && time[0] == 'T' && time[3] == ':' &&
           time[6] == ':' && time[7] < '6';
}

double seconds_of(chrono::year_month_day day) {
    return static_cast<double>(chrono::sys_days{day}.time_since_epoch().count()) * seconds_per_day;
}

} // namespace

std::optional<Date> read_date(std::string_view text, bool day_first) {
    Scanner scanner{text};
    const std::optional<Day> day = read_day(scanner, day_first);
    if (!day || (day->year.count != 4 && day->year.count != 2)) return std::nullopt;
    Date date{
        .needs_order = day->needs_order, .has_short_year = day->year.count == 2, .is_plain = day->is_iso};
    const int year = date.has_short_year ? full_year(day->year.value) : day->year.value;
    const std::optional<double> midnight = start_of_day(year, day->month, day->day);
    if (!midnight) return std::nullopt;
    date.seconds = *midnight;
    if (scanner.rest.empty()) return date;

    date.is_plain = date.is_plain && is_plain_time(scanner.rest);
    if (scanner.one_of("Tt ,") == 0) return std::nullopt;
    scanner.skip(" ");
    const std::optional<std::int64_t> clock = read_clock(scanner);
    const std::optional<int> zone = read_zone(scanner);
    if (!clock || !zone || !scanner.rest.empty()) return std::nullopt;
    // One rounding, so that an instant has the same value however it is written.
    const std::int64_t micros = (static_cast<std::int64_t>(date.seconds) * 1'000'000) + *clock;
    date.offset = *zone;
    date.is_plain = date.is_plain && *zone == 0;
    date.seconds = static_cast<double>(static_cast<long double>(micros) / 1e6L);
    return date;
}

std::string iso_text(double seconds, bool with_time) {
    const double whole = std::floor(seconds);
    const auto micros = std::min(std::llround((seconds - whole) * 1e6), 999'999LL);
    const chrono::sys_seconds instant{chrono::seconds{static_cast<std::int64_t>(whole)}};
    const chrono::sys_days midnight = chrono::floor<chrono::days>(instant);
    const chrono::year_month_day day{midnight};
    std::string text =
        fmt::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
    if (!with_time) return text;
    const auto clock = (instant - midnight).count();
    text += fmt::format("T{:02}:{:02}:{:02}", clock / 3600, clock / 60 % 60, clock % 60);
    if (micros != 0)
        text += micros % 1000 == 0 ? fmt::format(".{:03}", micros / 1000) : fmt::format(".{:06}", micros);
    return text + 'Z';
}

std::optional<double> start_of_day(int year, int month, int day) {
    if (year < 0 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31) return std::nullopt;
    const chrono::year_month_day calendar = chrono::year{year} / month / day;
    return calendar.ok() ? std::optional{seconds_of(calendar)} : std::nullopt;
}

double start_of_year(int year) { return seconds_of(chrono::year{year} / 1 / 1); }

int full_year(int two_digits) { return two_digits + (two_digits < 69 ? 2000 : 1900); }

bool is_in_calendar(double seconds) { return seconds >= start_of_year(0) && seconds < start_of_year(10'000); }

std::optional<Date> read_time_of_day(std::string_view text) {
    Scanner scanner{text};
    const std::optional<std::int64_t> clock = read_clock(scanner);
    if (!clock || !scanner.rest.empty()) return std::nullopt;
    return Date{static_cast<double>(*clock) / 1e6};
}

std::string clock_text(double seconds) {
    const std::string time = iso_text(seconds, true);
    const std::size_t start = time.find('T') + 1;
    return time.substr(start, time.size() - start - 1);
}

} // namespace chartlore
