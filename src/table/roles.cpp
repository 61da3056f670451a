#include "table/roles.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/order.hpp"
#include "table/places.hpp"

#include <cmath>
#include <map>

namespace chartlore {
namespace {

// Words in a name. "Average sales" do not add up and a "total price" does, so some words outrank others.
constexpr std::string_view share_words = "percent percentage pct perc share proportion fraction";
constexpr std::string_view averaging_words =
    "rate ratio avg average mean median per index min max minimum maximum std sd cumulative change growth yoy relative";
constexpr std::string_view counting_words = "total totals sum count counts cnt qty quantity amount";
constexpr std::string_view level_words =
    "price prices temp temperature age score rating rank speed height weight mass length width depth density "
    "pressure humidity expectancy level elevation altitude accuracy probability magnitude salary wage expect "
    "open close high low duration delay time distance year years days hours minutes seconds degrees lbs miles";
constexpr std::string_view flow_words =
    "sales revenue revenues turnover takings earnings profit cost costs spend spending expenditure expenses "
    "gross budget actual volume emissions generation production consumption exports imports precipitation rainfall";
constexpr std::string_view stock_words =
    "population pop people residents inhabitants households employees employed unemployed headcount members "
    "subscribers followers inventory stock balance capacity assets debt seats";
constexpr std::string_view code_words =
    "cluster class type group category label sex gender species status segment region zone team party kind";
constexpr std::string_view place_words =
    "country nation state province county region city town district borough continent location";
constexpr std::string_view numbered_words =
    "county district tract precinct ward subject patient participant respondent individual customer user store";

/// A number with at most this many values, which all repeat, is a scale of grades such as a rating.
constexpr std::size_t most_grade_values = 10;
constexpr std::size_t least_rows_for_a_grade = 5;

/// Fewer values that repeat more often are grades or settings whatever they are called, as doses are.
constexpr std::size_t most_settings = 6;
constexpr std::size_t least_rows_for_a_setting = 10;

/// Any few numbers may be evenly spaced by chance.
constexpr std::size_t least_steps = 5;
constexpr std::size_t most_unsorted_steps = 1000;

/// A legend or an axis can name this many. More texts that hardly repeat name the rows themselves.
constexpr std::size_t most_named = 50;

/// A column of numbers, with what its tests share.
struct Numbers {
    const Column& column;
    const FieldStatistics& statistics;
    std::vector<std::string> words = words_of(column.name);
    std::size_t count = column.values.size() - statistics.missing;
    bool are_whole =
        std::ranges::none_of(column.values.stored(), [](double value) { return value > std::floor(value); });

    [[nodiscard]] bool says(std::string_view list) const {
        return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, list); });
    }

    [[nodiscard]] double total() const {
        double sum = 0;
        for (const double value : column.values.stored()) sum += std::isnan(value) ? 0 : value;
        return sum;
    }

    [[nodiscard]] bool lie_within(double low, double high) const {
        return *statistics.min >= low && *statistics.max <= high;
    }
};

std::optional<Role> coordinate_role(const Numbers& numbers) {
    if (numbers.says("lat latitude") && numbers.lie_within(-90, 90)) return Role::latitude;
    const bool is_named = numbers.says("lon lng longitude") || (numbers.says("long") && !numbers.are_whole);
    if (is_named && numbers.lie_within(-180, 360)) return Role::longitude;
    return std::nullopt;
}

bool is_calendar_number(const Numbers& numbers) {
    static const std::map<std::string, double> highest{{"quarter", 4}, {"month", 12},  {"week", 53},
                                                       {"day", 31},    {"weekday", 7}, {"dow", 7},
                                                       {"hour", 24},   {"hr", 24}};
    if (!numbers.are_whole || numbers.says("per") || numbers.says(counting_words)) return false;
    return std::ranges::any_of(numbers.words, [&](const std::string& word) {
        return highest.contains(word) && numbers.lie_within(0, highest.at(word));
    });
}

bool is_code(const Numbers& numbers) {
    const std::size_t unique = numbers.statistics.unique;
    if (!numbers.are_whole) return false;
    return (unique == 2 && numbers.count > 3 && numbers.lie_within(0, 1)) ||
           (unique <= most_named && !numbers.words.empty() && is_among(numbers.words.back(), code_words));
}

/// Evenly spaced values that the rows go through in order, or that each have as many rows.
bool is_step(const Numbers& numbers) {
    const FieldStatistics& statistics = numbers.statistics;
    if (statistics.unique < least_steps) return false;
    const double step = (*statistics.max - *statistics.min) / static_cast<double>(statistics.unique - 1);
    std::map<long, std::size_t> rows_at;
    std::map<long, std::size_t> moves; // from one row to the next: down a step, nowhere or up a step
    long previous = 0;
    for (const double value : numbers.column.values.stored()) {
        if (std::isnan(value)) continue;
        const double steps = (value - *statistics.min) / step;
        const long place = std::lround(steps);
        if (!(std::abs(steps - static_cast<double>(place)) < 0.02)) return false;
        ++moves[std::clamp(place - std::exchange(previous, place), -2L, 2L)];
        if (statistics.unique <= most_unsorted_steps) ++rows_at[place];
    }
    const auto is_like_the_rest = [&](const auto& entry) {
        return entry.second > 1 && entry.second * statistics.unique == numbers.count;
    };
    const auto [back, forth] = std::minmax(moves[-1], moves[1]);
    // Rows that share values and go down are sorted by a score.
    const bool is_ranking = moves[-1] > moves[1] && moves[0] > moves[-1];
    return (5 * (moves[0] + forth) >= 4 * numbers.count && 10 * back < forth && !is_ranking) ||
           (!rows_at.empty() && std::ranges::all_of(rows_at, is_like_the_rest));
}

/// Values that the rows go through in order again and again, as the days on which each patient is seen.
bool is_schedule(const Numbers& numbers) {
    const std::size_t unique = numbers.statistics.unique;
    if (unique < least_steps || unique > most_named || numbers.count < 3 * unique) return false;
    std::vector<double> values = numbers.column.values.stored();
    std::erase_if(values, [](double value) { return std::isnan(value); });
    std::vector<double> levels = values;
    sort_unique(levels);
    std::size_t to_the_next = 0;
    for (std::size_t row = 1; row < values.size(); ++row) {
        const auto next = std::ranges::upper_bound(levels, values[row - 1]);
        to_the_next += next != levels.end() && *next == values[row] ? 1 : 0;
    }
    return 4 * to_the_next >= 3 * values.size();
}

bool is_grade(const Numbers& numbers) {
    const FieldStatistics& statistics = numbers.statistics;
    return numbers.are_whole && statistics.unique <= most_grade_values &&
           numbers.count >= least_rows_for_a_grade * std::max<std::size_t>(statistics.unique, 4) &&
           *statistics.max - *statistics.min < 2 * most_grade_values;
}

/// Counts of something rare have few values too, but are no grades.
bool are_rare_counts(const Numbers& numbers) {
    const auto zeros = static_cast<std::size_t>(std::ranges::count(numbers.column.values.stored(), 0.0));
    return numbers.are_whole && *numbers.statistics.min >= 0 && numbers.statistics.unique > 2 &&
           10 * zeros > 9 * numbers.count;
}

bool is_setting(const Numbers& numbers) {
    const std::size_t unique = numbers.statistics.unique;
    return unique > 1 && unique <= most_settings && numbers.count >= least_rows_for_a_setting * most_settings;
}

bool add_up_to_a_whole(const Numbers& numbers) {
    const double total = numbers.total();
    return numbers.count > 1 && !numbers.are_whole && *numbers.statistics.min >= 0 &&
           (std::abs(total - 1) < 0.003 || std::abs(total - 100) < 0.3);
}

/// Whole numbers from zero, of things named in the plural or with the long tail that counts have.
bool look_counted(const Numbers& numbers) {
    if (!numbers.are_whole || *numbers.statistics.min < 0) return false;
    const std::string last = numbers.words.empty() ? "" : numbers.words.back();
    const bool is_plural =
        last.size() > 3 && last.ends_with('s') && !is_among(last.substr(last.size() - 2), "ss us is");
    // Marks out of a hundred are spread up to that limit, and counts are not.
    const bool is_out_of_100 = numbers.count >= 30 && *numbers.statistics.max >= 95 &&
                               *numbers.statistics.max <= 100 && *numbers.statistics.skew < 0;
    return (is_plural && !is_out_of_100) ||
           (*numbers.statistics.skew > 2 && contains(numbers.column.values.stored(), 1.0));
}

/// Whole numbers that all differ, though only in their last digits or too closely for chance.
bool look_like_serial_numbers(const Numbers& numbers) {
    const double least = *numbers.statistics.min;
    const double most = *numbers.statistics.max;
    if (!numbers.are_whole || numbers.count < 10 || numbers.statistics.unique < numbers.count) return false;
    return (least >= 1e6 && most < 1.01 * least) ||
           (least >= 0 && numbers.count > 100 && most - least < 2 * static_cast<double>(numbers.count));
}

/// The calories of dishes or the total area of flats: figures of a like size for many things. Their sum would
/// only say how many things there are.
bool look_like_attributes(const Numbers& numbers) {
    if (!numbers.column.is_timeless || numbers.count < 60 || numbers.says(stock_words) ||
        numbers.words.empty())
        return false;
    const auto is_surely_added = [](const std::string& word) {
        return !is_among(word, "total cost") &&
               (is_among(word, counting_words) || is_among(word, flow_words));
    };
    return numbers.words.back() != "total" && std::ranges::none_of(numbers.words, is_surely_added) &&
           *numbers.statistics.std < 0.8 * numbers.total() / static_cast<double>(numbers.count);
}

Role number_role(const Numbers& numbers) {
    const bool is_share = numbers.says(share_words) || contains(numbers.column.name, '%');
    const bool is_averaged = numbers.says(averaging_words) || contains(numbers.column.name, '/');
    const bool is_amount = numbers.says(flow_words) || numbers.says(stock_words);
    if (const auto coordinate = coordinate_role(numbers)) return *coordinate;
    const bool is_total =
        numbers.says(counting_words) || std::ranges::any_of(numbers.words, [](const std::string& word) {
            return word.ends_with("total") || word.starts_with("total");
        });
    if (is_total && !is_share && !is_averaged) return Role::amount;
    if (is_calendar_number(numbers)) return Role::calendar;
    if (is_code(numbers)) return Role::code;
    if (numbers.are_whole && numbers.words.size() == 1 && numbers.says(numbered_words))
        return numbers.statistics.unique <= most_named ? Role::code : Role::identifier;
    if (!is_amount && (is_step(numbers) || is_schedule(numbers))) return Role::step;
    if (!is_share && !is_averaged && numbers.are_whole && !numbers.words.empty() &&
        is_among(numbers.words.front(), "n num number"))
        return Role::amount;
    if (!is_share && !is_averaged && !numbers.says(level_words) && are_rare_counts(numbers))
        return Role::amount;
    if (!is_amount && is_setting(numbers) && !add_up_to_a_whole(numbers)) return Role::ordered;
    if (is_share) return Role::share;
    if (!is_amount && !is_averaged && is_grade(numbers)) return Role::ordered;
    if (is_averaged || numbers.says(level_words)) return Role::level;
    if (is_amount) return numbers.lie_within(-1, 1) ? Role::level : Role::amount;
    if (look_like_serial_numbers(numbers)) return Role::identifier;
    if (add_up_to_a_whole(numbers)) return Role::share;
    return look_counted(numbers) ? Role::amount : Role::measure;
}

Role text_role(const Column& column, const FieldStatistics& statistics) {
    if (column.is_ordered) return are_calendar_parts(column.labels) ? Role::calendar : Role::ordered;
    const std::vector<std::string> words = words_of(column.name);
    if (are_places(column.labels) || (!words.empty() && is_among(words.back(), place_words)))
        return Role::place;
    const std::size_t count = column.values.size() - statistics.missing;
    return statistics.unique > most_named && 10 * statistics.unique >= 9 * count ? Role::identifier
                                                                                 : Role::category;
}

} // namespace

Role role_of(const Column& column, const FieldStatistics& statistics) {
    if (column.stated_role) return *column.stated_role;
    if (meaning_of(column) == FieldType::datetime) return Role::time;
    if (column.type == FieldType::boolean) return Role::category;
    if (column.type == FieldType::string) return text_role(column, statistics);
    if (statistics.unique == 0) return Role::measure;
    const Numbers numbers{column, statistics};
    if (column.guess == Guess::none) {
        const Role role = number_role(numbers);
        return role == Role::amount && look_like_attributes(numbers) ? Role::measure : role;
    }
    return statistics.unique <= most_named && 2 * statistics.unique <= numbers.count ? Role::code
                                                                                     : Role::identifier;
}

const std::vector<std::string>& role_names() {
    static const std::vector<std::string> names{"time",   "calendar",   "step",     "longitude", "latitude",
                                                "place",  "identifier", "category", "code",      "ordered",
                                                "amount", "level",      "share",    "measure"};
    return names;
}

const std::string& name_of(Role role) { return role_names().at(static_cast<std::size_t>(role)); }

Role role_named(std::string_view name) {
    return static_cast<Role>(std::ranges::find(role_names(), name) - role_names().begin());
}

std::optional<FieldType> type_for(Role role) {
    if (role == Role::time) return FieldType::datetime;
    if (role == Role::place || role == Role::identifier || role == Role::category) return FieldType::string;
    if (role == Role::calendar || role == Role::code || role == Role::ordered) return std::nullopt;
    return FieldType::number;
}

bool is_quantity(Role role) { return role >= Role::amount; }

bool is_sequence(Role role) { return role <= Role::step; }

bool is_named_as_a_quantity(const Column& column) {
    return std::ranges::any_of(words_of(column.name), [](const std::string& word) {
        return std::ranges::any_of(
            std::array{share_words, averaging_words, counting_words, level_words, flow_words, stock_words},
            [&](std::string_view list) { return is_among(word, list); });
    });
}

bool is_stock(const Column& column) {
    return std::ranges::any_of(words_of(column.name),
                               [](const std::string& word) { return is_among(word, stock_words); });
}

} // namespace chartlore
