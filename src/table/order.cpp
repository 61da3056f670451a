#include "table/order.hpp"

#include "support/sequence.hpp"
#include "table/dates.hpp"
#include "table/guess.hpp"
#include "table/numbers.hpp"
#include "table/scanner.hpp"

#include <charconv>
#include <map>
#include <set>

namespace chartlore {
namespace {

/// Labels are in the order of their keys.
using SortKey = std::vector<double>;
using Ranker = std::function<std::optional<SortKey>(const std::string& label)>;

/// More are names or free text.
constexpr std::size_t most_ordered = 1000;

bool is_listed(std::string_view word, std::string_view list) { return is_among(word, list, '|'); }

bool is_remainder(const std::string& label) {
    return is_gap(label) ||
           is_listed(label,
                     "other|others|unknown|not known|not stated|not given|missing|total|all|"
                     "all ages|don't know|no answer|prefer not to say|prefer not to answer|not applicable");
}

/// Each is a scale from its start, with "=" between words for the same step.
constexpr std::array<std::string_view, 8> scales{
    "very low|low|moderate=medium=mid=middle=average=normal|high|very high|extreme=critical",
    "very small=tiny=xxs|xs|small=s|medium=m|large=l|very large=xl|xxl=huge",
    "strongly disagree|disagree|somewhat disagree|neutral=neither agree nor disagree|somewhat agree|agree|strongly agree",
    "very dissatisfied|dissatisfied|somewhat dissatisfied|neutral|somewhat satisfied|satisfied|very satisfied",
    "very unlikely|unlikely|somewhat unlikely|neutral=neither likely nor unlikely|somewhat likely|likely|very likely",
    "very poor=very bad|poor=bad|fair=average|good|very good|excellent",
    "never|rarely=seldom|sometimes|often|usually=very often|always",
    "spring|summer|autumn=fall|winter"};

Ranker by_scale(std::string_view scale) {
    return [steps = split(scale, '|')](const std::string& label) -> std::optional<SortKey> {
        const auto step =
            std::ranges::find_if(steps, [&](auto words) { return contains(split(words, '='), label); });
        if (step == steps.end()) return std::nullopt;
        return SortKey{static_cast<double>(step - steps.begin())};
    };
}

/// "Mar", and also "Mar 14" and "14-Mar", which have no year and so are no dates.
Ranker by_name(std::span<const std::string_view> names) {
    return [names](const std::string& label) -> std::optional<SortKey> {
        Scanner text{label};
        const int before = text.digits().value;
        text.skip(" .-");
        const int position = text.name(names);
        text.skip(" .-");
        const int after = text.digits().value;
        if (position == 0 || !text.rest.empty()) return std::nullopt;
        return SortKey{static_cast<double>(position), static_cast<double>(before + after)};
    };
}

std::optional<SortKey> by_time(const std::string& label) {
    std::optional<Date> date = read_date(label, false);
    if (date && date->needs_order) return std::nullopt;
    if (!date) date = read_period(label);
    if (!date) date = read_time_of_day(label);
    return date ? std::optional{SortKey{date->seconds}} : std::nullopt;
}

std::optional<SortKey> by_season(const std::string& label) {
    const std::optional<int> year = read_season(label);
    return year ? std::optional{SortKey{static_cast<double>(*year)}} : std::nullopt;
}

/// "1.10" and "v2.0.1". One with a suffix, as in "2.0-rc1", comes before the one without.
std::optional<SortKey> by_version(const std::string& label) {
    Scanner text{label};
    text.skip("v ");
    SortKey key;
    for (bool has_more = true; has_more; has_more = text.one_of(".") != 0) {
        const Digits part = text.digits();
        if (part.count == 0) return std::nullopt;
        key.push_back(part.value);
    }
    constexpr std::size_t most_parts = 6;
    key.resize(most_parts);
    key.push_back(text.rest.empty() ? 1 : 0);
    append(key, text.rest);
    return key;
}

/// "v2", "1.2.3" or "1.10", but not a band such as "0.5-1.10".
bool looks_like_version(const std::string& label) {
    const std::string start = label.substr(0, label.find_first_not_of("0123456789."));
    return label.starts_with('v') || (start == label && label.ends_with(".10")) ||
           (std::ranges::count(start, '.') > 1 && !read_date(label, true));
}

bool says_version(const std::string& name) {
    const std::vector<std::string> words = words_of(name);
    return !words.empty() && is_listed(words.back(), "version|versions|ver|release|firmware");
}

/// A label that is about numbers, as "under 18", "$10k to $20k", "(0, 10]" and "Week 2" are.
struct Band {
    std::vector<double> numbers;
    int side = 0;       ///< -1 if it lies below its first number, and 1 if above.
    std::string words;  ///< Those that say what is counted.
    double seconds = 0; ///< Of its longest unit of time, if it has one.
    bool opens_with_name = false;
};

/// Takes a number from the front of `text`. In an interval, a comma ends it.
double take_number(std::string_view& text, bool is_interval) {
    std::string digits;
    const auto is_digit_at = [&](std::size_t at) {
        return at < text.size() && text[at] >= '0' && text[at] <= '9';
    };
    for (; is_digit_at(0) || (is_digit_at(1) && (text[0] == '.' || (text[0] == ',' && !is_interval)));
         text.remove_prefix(1)) {
        const bool parts_thousands = text[0] == ',' && is_digit_at(2) && is_digit_at(3) && !is_digit_at(4);
        if (!parts_thousands) digits += text[0] == ',' ? '.' : text[0];
    }
    double number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

void add_word(Band& band, std::string word, std::size_t& scaled) {
    static const std::map<std::string, double> multiples{
        {"k", 1e3}, {"thousand", 1e3}, {"m", 1e6}, {"million", 1e6}, {"bn", 1e9}, {"billion", 1e9}};
    static const std::map<std::string, double> durations{
        {"second", 1},   {"minute", 60},    {"min", 60},          {"hour", 3600},
        {"day", 86'400}, {"week", 604'800}, {"month", 2'629'800}, {"year", 31'557'600}};
    if (is_listed(word, "under|below|less|fewer|younger|up|before|<|≤")) {
        band.side = -1;
    } else if (is_listed(word, "over|above|more|older|plus|after|+|>|≥")) {
        band.side = 1;
    } else if (word == "inf") {
        band.side = band.numbers.empty() ? -1 : 0;
    } else if (!is_listed(word, "to|and|or|than|from|between|at|least|old|st|nd|rd|th|s")) {
        if (word.ends_with('s')) word.pop_back();
        if (band.numbers.empty()) {
            band.opens_with_name |=
                !is_listed(word, "age|aged|year|fy|quarter|q|h|month|week|wk|w|day|hour|grade|level|stage|"
                                 "step|round|phase|tier|band|decile|quintile|quartile|period");
        } else if (multiples.contains(word) || durations.contains(word)) {
            if (durations.contains(word)) band.seconds = durations.at(word);
            const double factor = durations.contains(word) ? band.seconds : multiples.at(word);
            // In "1-5k" the unit is that of both numbers, and in "500-1k" only of the last.
            const double last = band.numbers.back();
            for (; scaled < band.numbers.size(); ++scaled) {
                if (band.numbers[scaled] <= last) band.numbers[scaled] *= factor;
            }
        } else {
            band.words += word;
        }
    }
}

Band band_of(std::string_view text) {
    const bool is_interval = text.starts_with('(') || text.starts_with('[');
    const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
    Band band;
    std::size_t scaled = 0;
    for (bool is_negative = false, follows_number = false; !text.empty();) {
        if (text[0] >= '0' && text[0] <= '9') {
            band.numbers.push_back((std::exchange(is_negative, false) ? -1 : 1) *
                                   take_number(text, is_interval));
            follows_number = true;
            continue;
        }
        const auto letters =
            static_cast<std::size_t>(std::ranges::find_if_not(text, is_letter) - text.begin());
        const bool is_wide_sign = text.starts_with("≤") || text.starts_with("≥") || text.starts_with("−");
        const std::string token{text.substr(0, is_wide_sign ? 3 : std::max<std::size_t>(letters, 1))};
        text.remove_prefix(token.size());
        if (letters > 0 || is_listed(token, "<|>|+|≤|≥")) add_word(band, token, scaled);
        // After a number or a name, a dash joins. Elsewhere it is a minus.
        is_negative = is_listed(token, "-|−") && !follows_number;
        if (token != " ")
            follows_number = letters > 0 && !is_listed(token, "to|and|under|below|over|above|than");
    }
    return band;
}

/// All labels must count the same thing, unless each starts with a number of its own, as "1 - Poorest" does.
Ranker by_band(const std::vector<std::string>& labels) {
    std::set<std::string> counted_things;
    double longest_unit = 1;
    for (const Band& band : mapped(labels, band_of)) {
        if (!band.words.empty()) counted_things.insert(band.words);
        longest_unit = std::max(longest_unit, band.seconds);
    }
    return
        [=, steps = static_cast<double>(labels.size())](const std::string& label) -> std::optional<SortKey> {
            Band band = band_of(label);
            if (band.numbers.empty() || band.opens_with_name ||
                (counted_things.size() > 1 && band.numbers[0] > steps))
                return std::nullopt;
            if (band.seconds == 0) band.numbers[0] *= longest_unit; // "65 and over" after "25 to 64 years"
            // In "Q1 FY24" and "Q1 2024/25" the year counts first.
            if (band.numbers.size() > 1 && label[0] >= 'a' && band.numbers[0] < 100 &&
                (is_likely_year(band.numbers[1]) ||
                 (label.find("fy") != std::string::npos && !label.starts_with("fy"))))
                std::swap(band.numbers[0], band.numbers[1]);
            SortKey key{band.numbers[0], static_cast<double>(band.side)};
            append(key, band.numbers);
            return key;
        };
}

std::optional<std::vector<SortKey>> keys_by(const Ranker& rank, const std::vector<std::string>& labels) {
    std::vector<SortKey> keys;
    for (const std::string& label : labels) {
        std::optional<SortKey> key = rank(label);
        if (!key) return std::nullopt;
        keys.push_back(std::move(*key));
    }
    return keys;
}

/// Whether these are days of months, which are in order as they come but for one step from December to
/// January.
bool run_into_new_year(const std::vector<SortKey>& days) {
    const auto new_year = std::ranges::is_sorted_until(days);
    return days.front().back() > 0 && new_year != days.end() && std::prev(new_year)->front() == 12 &&
           new_year->front() == 1 && std::is_sorted(new_year, days.end());
}

/// Whether all cells that are no gap pass `test`.
bool all_cells(const Cells& cells, const std::function<bool(std::string_view)>& test) {
    return std::ranges::all_of(std::views::iota(std::size_t{0}, cells.size()),
                               [&](std::size_t cell) { return test(cells[cell]) || is_gap(cells[cell]); });
}

} // namespace

std::optional<std::vector<std::string>> natural_order(const std::vector<std::string>& labels,
                                                      const std::string& name) {
    if (labels.size() > most_ordered) return std::nullopt;
    std::vector<std::string> ranked;
    std::vector<std::string> remainder;
    for (const std::string& label : labels)
        (is_remainder(lowercase(trimmed(label))) ? remainder : ranked).push_back(label);
    const auto is_code = [&](const std::string& label) {
        return label.size() == ranked[0].size() && label.find_first_not_of("0123456789") == std::string::npos;
    };
    if (ranked.size() < 2 || std::ranges::all_of(ranked, is_code)) return std::nullopt;
    const std::vector<std::string> lower =
        mapped(ranked, [](const std::string& label) { return lowercase(trimmed(label)); });

    std::vector<Ranker> rankers{by_name(month_names), by_name(day_names), by_season, by_time};
    append(rankers, mapped(scales, by_scale));
    if (says_version(name) || std::ranges::any_of(lower, looks_like_version))
        rankers.emplace_back(by_version);
    rankers.push_back(by_band(lower));
    for (const Ranker& rank : rankers) {
        const auto keys = keys_by(rank, lower);
        if (!keys) continue;
        std::vector<std::size_t> positions = indices(ranked.size());
        std::ranges::stable_sort(positions,
                                 [&](std::size_t a, std::size_t b) { return (*keys)[a] < (*keys)[b]; });
        if (&rank == &rankers.front() && run_into_new_year(*keys)) std::ranges::sort(positions);
        std::vector<std::string> order =
            mapped(positions, [&](std::size_t position) { return ranked[position]; });
        append(order, remainder);
        return order;
    }
    return std::nullopt;
}

bool are_calendar_parts(const std::vector<std::string>& labels) {
    const std::array rankers{by_name(month_names), by_name(day_names), by_scale(scales.back()),
                             by_scale("q1|q2|q3|q4")};
    return !labels.empty() && std::ranges::any_of(rankers, [&](const Ranker& rank) {
        return rank(lowercase(labels.front())).has_value();
    });
}

bool holds_versions(const RawColumn& column) {
    const bool is_named = says_version(column.name);
    std::set<std::string, std::less<>> seen;
    const bool all_fit = all_cells(column.cells, [&](std::string_view cell) {
        Scanner text{cell};
        if (!text.digits().is_short() && !is_named) return false;
        if (text.one_of(".") == 0) return is_named && text.rest.empty();
        const Digits minor = text.digits();
        if (seen.size() < most_ordered) seen.emplace(cell);
        return text.rest.empty() && (is_named || minor.count == 1 || (minor.count == 2 && minor.value >= 10));
    });
    // No program writes the numbers 3.9 and 3.10 side by side: it pads both, or neither.
    const auto is_telling = [&](const std::string& cell) {
        if (!cell.ends_with(".10")) return false;
        const std::string major = cell.substr(0, cell.size() - 2);
        return seen.contains(major + "1") || seen.contains(major + "9");
    };
    return all_fit && (is_named ? !seen.empty() : std::ranges::any_of(seen, is_telling));
}

bool holds_seasons(const RawColumn& column) {
    std::set<int> years;
    const bool all_fit = all_cells(column.cells, [&](std::string_view cell) {
        const std::optional<int> year = read_season(cell);
        if (year) years.insert(*year);
        return year.has_value();
    });
    return all_fit && (years.size() > 1 || (!years.empty() && contains(words_of(column.name), "season")));
}

} // namespace chartlore
