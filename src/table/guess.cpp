#include "table/guess.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/numbers.hpp"

#include <array>
#include <cmath>

namespace chartlore {
namespace {

using Words = std::vector<std::string>;

bool says_year(std::string_view name, const Words& words) {
    constexpr std::array names{"year", "yr", "fy", "jahr", "jaar", "annee", "anno", "ano"};
    constexpr std::array accented{"año", "année", "år"};
    const auto says_when = [](const std::string& word) {
        return is_among(word, "per this last next prior previous");
    };
    if (words.size() > 2 && std::ranges::any_of(words, says_when)) return false; // "sales this year"
    if (contains(words, "per")) return false;
    return contains(accented, lowercase(name)) ||
           std::ranges::any_of(words, [&](const std::string& word) { return contains(names, word); });
}

/// Statistics offices call their years "date" or "period".
bool says_period(const Words& words) {
    constexpr std::array names{"date", "dates", "datum", "period", "time"};
    return !words.empty() && words.size() <= 2 && contains(names, words.back()) &&
           (words.size() == 1 || words.back() != "time");
}

bool says_identifier(const Words& words) {
    constexpr std::array names{"id",       "uid", "identifier", "code", "key",  "zip", "zipcode",
                               "postcode", "plz", "fips",       "sku",  "isbn", "nr"};
    if (words.empty() || contains(words, "of") || contains(words, "per")) return false; // "lines of code"
    return contains(names, words.back());
}

/// Whether it is the column in which pandas or R number the rows. Rows may have been dropped or sorted since.
bool counts_rows(const Column& column, const Words& words, std::vector<double> present) {
    const bool is_nameless =
        (words.size() == 2 && is_number(words[1]) && (words[0] == "unnamed" || column.name == "column 1")) ||
        column.name.starts_with("__index_level_");
    if ((!is_nameless && column.name != "index" && column.name != "level_0") || column.values.has_gaps())
        return false;
    sort_unique(present);
    if (present.size() < column.values.size() || present.front() < 0) return false;
    if (!is_nameless) return present.back() + 1 == static_cast<double>(present.size());
    return !is_likely_year(present.front()) || !is_likely_year(present.back());
}

/// Whether the values are `min`, `min + 1` and so on up to `max`, once each and in any order.
bool is_run(const std::vector<double>& values, double min, double max) {
    if (values.size() < 3 || max - min + 1 != static_cast<double>(values.size())) return false;
    std::vector<bool> seen(values.size());
    for (const double value : values) seen[static_cast<std::size_t>(value - min)] = true;
    return !contains(seen, false);
}

} // namespace

bool is_year(double value) { return value >= 1000 && value <= 2999 && value == std::floor(value); }

bool is_likely_year(double value) { return is_year(value) && value >= 1800 && value <= 2100; }

Guess guess_for(const Column& column) {
    std::vector<double> present;
    for (const double value : column.values.stored()) {
        if (std::isnan(value)) continue;
        if (value != std::floor(value) || std::abs(value) >= exact_limit) return Guess::none;
        present.push_back(value);
    }
    if (present.empty()) return Guess::none;
    const auto [min, max] = std::ranges::minmax(present);
    const Words words = words_of(column.name);
    const bool are_likely_years = is_likely_year(min) && is_likely_year(max);
    if (says_year(column.name, words) && is_year(min) && is_year(max)) return Guess::year;
    if (says_period(words) && are_likely_years) return Guess::year;
    if (counts_rows(column, words, present)) return Guess::row_index;
    if (says_identifier(words)) return Guess::identifier;
    if (min < 1000 || !is_run(present, min, max)) return Guess::none;
    return are_likely_years ? Guess::year : Guess::identifier;
}

} // namespace chartlore
