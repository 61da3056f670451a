#include "table/statistics.hpp"

#include "support/json.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "table/dates.hpp"
#include "table/keys.hpp"
#include "table/roles.hpp"
#include "table/write.hpp"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace chartlore {
namespace {

struct Tally {
    double value = 0;
    std::size_t count = 0;
};

/// The values that are present, in rising order, so that no sum depends on the order of the rows.
std::vector<Tally> tallies_of(const Column& column) {
    std::vector<Tally> tallies;
    if (column.type == FieldType::string ||
        column.type == FieldType::boolean) { // which are counted sooner than sorted
        for (std::size_t code = 0; code < std::max<std::size_t>(2, column.labels.size()); ++code)
            tallies.push_back({static_cast<double>(code)});
        for (const double code : column.values.stored()) {
            if (!std::isnan(code)) ++tallies[static_cast<std::size_t>(code)].count;
        }
        std::erase_if(tallies, [](const Tally& tally) { return tally.count == 0; });
        return tallies;
    }
    std::vector<double> values = column.values.stored();
    std::erase_if(values, [](double value) { return std::isnan(value); });
    boost::sort::pdqsort(values.begin(), values.end());
    for (const double value : values) {
        if (tallies.empty() || tallies.back().value != value) tallies.push_back({value});
        ++tallies.back().count;
    }
    return tallies;
}

template <class Function>
double mean_of(const std::vector<Tally>& tallies, double total, Function function) {
    double sum = 0;
    for (const Tally& tally : tallies) sum += static_cast<double>(tally.count) * function(tally);
    return sum / total;
}

/// With m2 and m3 the central moments of n values, std = sqrt(m2 n / (n - 1)) and skew = m3 / m2^1.5.
void add_moments(FieldStatistics& statistics, const std::vector<Tally>& tallies, double n) {
    statistics.std = statistics.skew = 0;
    if (tallies.size() == 1) return;
    // Scaling keeps cubes from overflowing, and shifting keeps the digits of values far from zero.
    const double scale = std::ldexp(1.0, std::ilogb(std::max(-tallies.front().value, tallies.back().value)));
    const double origin = tallies[tallies.size() / 2].value / scale;
    const auto shifted = [&](const Tally& tally) { return (tally.value / scale) - origin; };
    const double mean = mean_of(tallies, n, shifted);
    const auto off = [&](const Tally& tally) { return shifted(tally) - mean; };
    const double m2 = mean_of(tallies, n, [&](const Tally& tally) { return off(tally) * off(tally); });
    const double m3 =
        mean_of(tallies, n, [&](const Tally& tally) { return off(tally) * off(tally) * off(tally); });
    statistics.std = std::min(scale * std::sqrt(m2 * n / (n - 1)), std::numeric_limits<double>::max());
    const double skew = m3 / std::pow(m2, 1.5);
    statistics.skew = std::abs(skew) < 1e-9 ? 0 : skew; // Symmetric values leave only rounding noise.
}

std::size_t characters_in(const Column& column, double value) {
    if (column.type == FieldType::number) return fmt::formatted_size("{}", static_cast<std::int64_t>(value));
    const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    const std::string& label = column.labels[static_cast<std::size_t>(value)];
    return static_cast<std::size_t>(std::ranges::count_if(label, starts_character));
}

void add_text_statistics(FieldStatistics& statistics, const std::vector<Tally>& tallies,
                         const Column& column) {
    statistics.freq = std::ranges::max(tallies, {}, &Tally::count).count;
    for (const Tally& tally : tallies) {
        const std::size_t length = characters_in(column, tally.value);
        statistics.min_length = std::min(length, statistics.min_length.value_or(length));
        statistics.max_length = std::max(length, statistics.max_length.value_or(length));
    }
}

Json six_digits(double value) {
    const Json rounded = Json::parse(fmt::format("{:.5e}", value));
    return number_json(rounded.get<double>());
}

Json field_json(const Column& column, const FieldStatistics& statistics) {
    const FieldType meaning = meaning_of(column);
    Json field{{"name", column.name},
               {"type", name_of(meaning)},
               {"role", name_of(role_of(column, statistics))},
               {"unique", statistics.unique},
               {"entropy", statistics.entropy}};
    if (statistics.unique == 0) return field;
    if (meaning == FieldType::number) {
        field["min"] = number_json(*statistics.min);
        field["max"] = number_json(*statistics.max);
        field["std"] = six_digits(*statistics.std);
        field["skew"] = six_digits(*statistics.skew);
    } else if (meaning == FieldType::string) {
        field["freq"] = *statistics.freq;
        field["min_length"] = *statistics.min_length;
        field["max_length"] = *statistics.max_length;
    } else if (meaning == FieldType::datetime) {
        field["span_seconds"] = number_json(std::floor(*statistics.span_seconds));
    }
    return field;
}

Json described_field(const Column& column) {
    const FieldStatistics statistics = statistics_of(column);
    Json field = field_json(column, statistics);
    field["missing"] = statistics.missing;
    if (column.guess != Guess::none) field["guess"] = name_of(column.guess);
    if (column.is_ordered) field["order"] = column.labels;
    if (!statistics.span_seconds) return field;
    const bool with_time = has_time_of_day(column);
    const auto bound = [&](double value) {
        return column.guess == Guess::year ? number_json(value) : Json(iso_text(value, with_time));
    };
    field["min"] = bound(*statistics.min);
    field["max"] = bound(*statistics.max);
    return field;
}

} // namespace

FieldStatistics statistics_of(const Column& column) {
    const std::vector<Tally> tallies = tallies_of(column);
    FieldStatistics statistics{.unique = tallies.size(), .missing = column.values.size()};
    if (tallies.empty()) return statistics;
    for (const Tally& tally : tallies) statistics.missing -= tally.count;
    const auto n = static_cast<double>(column.values.size() - statistics.missing);
    const auto surprise = [&](const Tally& tally) { return std::log(n / static_cast<double>(tally.count)); };
    statistics.entropy = static_cast<int>(std::lround(1000 * mean_of(tallies, n, surprise)));

    const double min = tallies.front().value;
    const double max = tallies.back().value;
    if (column.type == FieldType::number || column.type == FieldType::datetime) {
        statistics.min = min;
        statistics.max = max;
    }
    if (column.type == FieldType::number) add_moments(statistics, tallies, n);
    if (meaning_of(column) == FieldType::string) add_text_statistics(statistics, tallies, column);
    if (column.type == FieldType::datetime) statistics.span_seconds = max - min;
    if (column.guess == Guess::year)
        statistics.span_seconds = start_of_year(static_cast<int>(max)) - start_of_year(static_cast<int>(min));
    return statistics;
}

Json field_json(const Column& column) { return field_json(column, statistics_of(column)); }

Json schema_json(const Table& table) {
    const auto describe = [&](std::size_t i) { return described_field(table.columns[i]); };
    const std::vector<Json> fields = parallel_map(table.columns.size(), describe);
    return {{"number_rows", table.rows},
            {"field", fields},
            {"key", mapped(row_key(table, fields), &Column::name)}};
}

} // namespace chartlore
