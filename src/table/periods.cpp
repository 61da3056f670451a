#include "table/dates.hpp"
#include "table/scanner.hpp"

namespace chartlore {
namespace {

constexpr std::string_view separators = " -/._,:'";

/// A part of a year: the second of four quarters is {2, 3}.
struct YearPart {
    int number = 0;
    int months = 1; ///< 0 for a week.
    bool is_month_name = false;
    bool is_bare = false; ///< A number with no letter to say what it counts.
};

std::optional<YearPart> read_part(Scanner& text) {
    if (const int month = text.name(month_names); month != 0) return YearPart{month, 1, true};
    static constexpr auto words = std::to_array<std::pair<std::string_view, int>>({{"quarter", 3},
                                                                                   {"qtr", 3},
                                                                                   {"q", 3},
                                                                                   {"week", 0},
                                                                                   {"wk", 0},
                                                                                   {"kw", 0},
                                                                                   {"w", 0},
                                                                                   {"m", 1},
                                                                                   {"h", 6},
                                                                                   {"s", 6}});
    for (const auto& [word, months] : words) {
        if (!text.word(word)) continue;
        text.skip(" .");
        const Digits number = text.digits();
        return number.is_short() ? std::optional{YearPart{number.value, months}} : std::nullopt;
    }
    const Digits number = text.digits();
    if (!number.is_short()) return std::nullopt;
    return text.word("q") ? YearPart{number.value, 3} : YearPart{.number = number.value, .is_bare = true};
}

/// By ISO 8601, the first week is the one with 4 January in it, and starts on a Monday.
std::optional<double> start_of_week(int year, int week) {
    if (week < 1 || week > 53) return std::nullopt;
    const auto fourth = static_cast<long>(start_of_year(year) / seconds_per_day) + 3;
    const long since_monday = (((fourth + 3) % 7) + 7) % 7; // 1970 began on a Thursday
    return static_cast<double>(fourth - since_monday + (7L * (week - 1))) * seconds_per_day;
}

} // namespace

std::optional<Date> read_period(std::string_view text, bool allows_short_year) {
    Scanner scanner{text};
    Digits year = scanner.digits();
    const bool is_year_first = year.count == 4;
    if (!is_year_first) scanner = {text};
    scanner.skip(is_year_first ? separators : "");
    const std::optional<YearPart> part = read_part(scanner);
    if (!part) return std::nullopt;
    if (!is_year_first) {
        scanner.skip(separators);
        year = scanner.digits();
    }
    // "2031.3" is a number, and "3 2031" may be anything.
    if (!scanner.rest.empty() || (part->is_bare && text.find_first_of("-/") == std::string_view::npos))
        return std::nullopt;
    const bool is_short =
        year.count == 2 && (part->months == 3 || (part->is_month_name && allows_short_year));
    const int full = is_short ? full_year(year.value) : year.value;
    if ((!is_short && year.count != 4) || full < 1000 || full > 2999) return std::nullopt;
    const std::optional<double> start = part->months == 0
                                            ? start_of_week(full, part->number)
                                            : start_of_day(full, ((part->number - 1) * part->months) + 1, 1);
    return start ? std::optional{Date{.seconds = *start, .has_short_year = is_short}} : std::nullopt;
}

std::optional<int> read_season(std::string_view text) {
    Scanner scanner{text};
    const Digits first = scanner.digits();
    if (first.count != 4 || (scanner.one_of("-/") == 0 && !scanner.word("–"))) return std::nullopt;
    const Digits second = scanner.digits();
    const bool follows = second.count == 2 ? second.value == (first.value + 1) % 100
                                           : second.count == 4 && second.value == first.value + 1;
    return follows && scanner.rest.empty() ? std::optional{first.value} : std::nullopt;
}

} // namespace chartlore
