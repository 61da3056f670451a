#include "advise/recommend/prominence.hpp"

#include "advise/recommend/sums.hpp"
#include "support/text.hpp"
#include "table/roles.hpp"

#include <cmath>

// The factors here are judgements, and none was fitted.
namespace chartlore {
namespace {

constexpr std::string_view outcome_words =
    "total sales revenue turnover takings amount value close count price salary";
constexpr std::string_view supporting_words =
    "tax vat fee fees discount error err se sd std ci moe lower upper min low high open adj adjusted margin "
    "cumulative previous prev lag len unit record";
constexpr std::string_view bookkeeping_words =
    "rank ranking coordinate coord easting northing row seq sequence version unnamed flag surname firstname lastname";
constexpr std::string_view grouping_words =
    "type category product department segment status class group industry sector genre species";

bool says(const Column& column, std::string_view list) {
    return std::ranges::any_of(words_of(column.name),
                               [&](const std::string& word) { return is_among(word, list); });
}

/// As "dn" and "v2" are, which a reader cannot make much of.
bool is_cryptic(const Column& column) {
    const std::vector<std::string> words = words_of(column.name);
    return std::ranges::all_of(words, [](const std::string& word) { return word.size() <= 2; }) ||
           (words.size() > 1 && words.back().size() == 1 && words.back() >= "x");
}

double measure_prominence(const SharedTable& data, const Column& measure) {
    const bool is_amount = data.role_of(measure) == Role::amount;
    // A "total" is an outcome, but "total basement area" is one figure among many.
    const std::vector<std::string> words = words_of(measure.name);
    const bool is_a_detail = words.size() > 2 && words.front() == "total";
    const bool is_named = !is_a_detail && is_named_as_a_quantity(measure);
    double prominence = says(measure, outcome_words) && !is_a_detail ? 0.9 : is_named ? 0.7 : 0.55;
    if (is_amount && is_named) prominence += 0.15;
    if (says(measure, supporting_words)) prominence *= 0.55;
    if (is_amount && owner_of(measure, data) != nullptr) prominence *= 0.7;
    if (units_of(measure, data) != nullptr) prominence *= 0.5;
    const std::size_t rows = data.table.rows;
    if (data.unique_in(measure) <= 10 && rows >= 50) prominence *= 0.7;
    if (5 * static_cast<std::size_t>(std::ranges::count(measure.values.stored(), 0.0)) > 2 * rows)
        prominence *= 0.7;
    return prominence;
}

double category_prominence(const SharedTable& data, const Column& category) {
    const Role role = data.role_of(category);
    const auto levels = static_cast<double>(data.unique_in(category));
    const double evenness =
        data.field_of(category).value("entropy", 0.0) / (1000 * std::log(std::max(levels, 2.0)));
    const double prominence = role == Role::place || says(category, grouping_words) ? 1
                              : category.type != FieldType::string || levels <= 2   ? 0.65
                                                                                    : 0.85;
    return prominence * (0.5 + (0.5 * evenness));
}

} // namespace

double prominence_of(const SharedTable& data, const Column& column) {
    const Role role = data.role_of(column);
    double prominence = is_quantity(role)                          ? measure_prominence(data, column)
                        : role == Role::time || role == Role::step ? 1
                                                                   : category_prominence(data, column);
    if (says(column, bookkeeping_words)) prominence *= 0.15;
    if (is_cryptic(column) && !is_sequence(role)) prominence *= 0.6;
    // Tables start with what matters most, and end with an outcome.
    const auto position = static_cast<double>(&column - data.table.columns.data());
    const bool is_last = &column == &data.table.columns.back();
    return prominence * (is_last ? 1.1
                                 : 1 - (0.25 * position /
                                        std::max<double>(8, static_cast<double>(data.table.columns.size()))));
}

} // namespace chartlore
