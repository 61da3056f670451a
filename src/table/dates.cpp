#include "table/dates.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <span>
#include <utility>

namespace chartlore {
namespace {

namespace chrono = std::chrono;

constexpr auto month_names =
    std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july", "august",
                                     "september", "october", "november", "december"});
constexpr auto day_names = std::to_array<std::string_view>(
    {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"});

struct Digits {
    int value = 0;
    std::size_t count = 0;

    [[nodiscard]] bool is_short() const { return count == 1 || count == 2; }
};

/// Each function takes what it names from the front of the text, if it is there.
struct Scanner {
    std::string_view rest;

    /// Digits after the sixth are taken but not counted.
    Digits digits() {
        Digits found;
        for (; !rest.empty() && rest[0] >= '0' && rest[0] <= '9'; rest.remove_prefix(1)) {
            if (found.count < 6) found = {(found.value * 10) + (rest[0] - '0'), found.count + 1};
        }
        return found;
    }

    /// Returns the character, or 0.
    char one_of(std::string_view characters) {
        if (rest.empty() || std::ranges::find(characters, rest[0]) == characters.end()) return 0;
        return std::exchange(rest, rest.substr(1))[0];
    }

    void skip(std::string_view characters) {
        while (one_of(characters) != 0) {
        }
    }

    /// In any case.
    bool word(std::string_view lower) {
        if (rest.size() < lower.size() || lowercase(rest.substr(0, lower.size())) != lower) return false;
        rest.remove_prefix(lower.size());
        return true;
    }

    /// One of `names`, or three letters or more of it. Returns its position from 1, or 0.
    int name(std::span<const std::string_view> names) {
        const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
        const std::string_view letters{rest.begin(), std::ranges::find_if_not(rest, is_letter)};
        if (letters.size() < 3) return 0;
        const std::string lower = lowercase(letters);
        const auto found = std::ranges::find_if(names, [&](auto full) { return full.starts_with(lower); });
        if (found == names.end()) return 0;
        rest.remove_prefix(letters.size());
        return static_cast<int>(found - names.begin()) + 1;
    }

    void ordinal_ending() { (void)(word("st") || word("nd") || word("rd") || word("th")); }
};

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
    int year = day->year.value;
    if (date.has_short_year) year += year < 69 ? 2000 : 1900;
    const chrono::year_month_day calendar = chrono::year{year} / day->month / day->day;
    if (!calendar.ok()) return std::nullopt;
    date.seconds = seconds_of(calendar);
    if (scanner.rest.empty()) return date;

    date.is_plain = date.is_plain && is_plain_time(scanner.rest);
    if (scanner.one_of("Tt ,") == 0) return std::nullopt;
    scanner.skip(" ");
    const std::optional<std::int64_t> clock = read_clock(scanner);
    const std::optional<int> zone = read_zone(scanner);
    if (!clock || !zone || !scanner.rest.empty()) return std::nullopt;
    // One rounding, so that an instant has the same value however it is written.
    const std::int64_t micros = (static_cast<std::int64_t>(date.seconds - *zone) * 1'000'000) + *clock;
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

double start_of_year(int year) { return seconds_of(chrono::year{year} / 1 / 1); }

} // namespace chartlore
