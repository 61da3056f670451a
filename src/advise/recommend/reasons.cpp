#include "advise/recommend/reasons.hpp"

#include "advise/recommend/caption.hpp"
#include "advise/recommend/subjects.hpp"
#include "advise/recommend/sums.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/groups.hpp"
#include "table/time_unit.hpp"
#include "table/write.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// Bars look alike if the shortest is at least this share of the longest.
constexpr double flat_ratio = 0.87;

/// Of very many categories, a chart may show only so many.
constexpr std::size_t fewest_top = 12;

/// Shares of variance below which a chart shows only noise.
constexpr double least_trend_share = 0.05;
constexpr double least_relation_share = 0.12;

constexpr std::size_t least_distribution_rows = 30;

std::string named(const Column& column) { return readable(column.name); }

std::string label_at(const Column& column, std::size_t row) {
    const Json cell = cell_json(column, row);
    return cell.is_string() ? one_line(cell.get<std::string>())
                            : fmt::format("{} {}", named(column), cell.dump());
}

std::vector<double> sorted_values(const Column& column) {
    std::vector<double> values = column.values.stored();
    std::erase_if(values, [](double value) { return std::isnan(value); });
    std::ranges::sort(values);
    return values;
}

} // namespace

std::string short_number(double value) {
    const double size = std::abs(value);
    if (size >= 1e15 || (size < 0.001 && size > 0)) return fmt::format("{:.3g}", value);
    for (const auto& [unit, letter] : {std::pair{1e12, 'T'}, {1e9, 'B'}, {1e6, 'M'}, {1e3, 'k'}}) {
        if (size >= std::max(0.9995 * unit, 1e4)) return fmt::format("{:.3g}{}", value / unit, letter);
    }
    if (size < 999.5) return fmt::format("{:.3g}", value);
    return fmt::format("{}{}", value < 0 ? "-" : "", fmt::group_digits(std::llround(size)));
}

Reason comparison_reason(const SharedTable& data, const Column& whole_category, const Column* whole_measure) {
    FieldSet fields{&whole_category};
    if (whole_measure != nullptr) fields.push_back(whole_measure);
    const TablePtr shown = prepared_table(data, fields, preparation_for_sums(data, fields));
    const Column& category = shown->table.columns.front();
    const Column* measure = whole_measure == nullptr ? nullptr : &shown->table.columns.back();
    const bool adds =
        measure == nullptr || measure->stated_role == Role::amount || is_whole(*shown, *measure);
    std::vector<RowGroup> groups = summarised(std::array{&category}, measure, adds ? "sum" : "mean");
    const bool is_raw = groups.size() == shown->table.rows;
    std::erase_if(
        groups, [&](const RowGroup& group) { return std::isnan(group.value + category.values[group.row]); });
    if (groups.size() < 2) return std::nullopt;
    std::ranges::stable_sort(groups, std::greater{}, &RowGroup::value);
    const RowGroup& high = groups.front();
    const RowGroup& low = groups.back();
    const double last_shown = groups.size() > Brief{}.most_names ? groups[fewest_top].value : low.value;
    if (last_shown == high.value || (last_shown > 0 && last_shown >= flat_ratio * high.value))
        return std::nullopt;
    const std::string what = measure == nullptr ? "number of rows"
                                                : fmt::format("{} of {}",
                                                              is_raw ? "value"
                                                              : adds ? "total"
                                                                     : "average",
                                                              named(*measure));
    return fmt::format("The {} is highest for {} ({}) and lowest for {} ({}).", what,
                       label_at(category, high.row), short_number(high.value), label_at(category, low.row),
                       short_number(low.value));
}

Reason trend_reason(const ColumnSample& sequence, const ColumnSample& measure, const ColumnSample* series) {
    const std::string what = "Values of " + named(*measure.column);
    const bool is_time = meaning_of(*sequence.column) == FieldType::datetime;
    const std::string along = is_time ? "over time" : "with " + named(*sequence.column);
    const double r = correlation(sequence, measure);
    const double share = epsilon_squared(sequence, measure, time_intervals);
    const double apart = series == nullptr ? 0 : epsilon_squared(*series, measure, series->levels.size());
    const std::string also = apart >= least_trend_share ? ", and differ by " + named(*series->column) : "";
    if (r * r >= least_relation_share && r * r >= share / 2)
        return fmt::format("{} tend to {} {}{}.", what, r > 0 ? "rise" : "fall", along, also);
    if (std::max(share, apart) < least_trend_share) return std::nullopt;
    return fmt::format("{} vary {}{}.", what, along, also);
}

Reason relation_reason(const ColumnSample& a, const ColumnSample& b) {
    const double r = correlation(a, b);
    if (r * r < least_relation_share) return std::nullopt;
    return fmt::format("Higher values of {} go with {} values of {} (r is about {:.2f}{}).", named(*a.column),
                       r > 0 ? "higher" : "lower", named(*b.column), r,
                       spreading_scale(*a.column) || spreading_scale(*b.column) ? " on the chart's scales"
                                                                                : "");
}

Reason distribution_reason(const SharedTable& data, const Column& measure) {
    const FieldSet fields{&measure};
    const std::vector<double> values = sorted_values(
        prepared_table(data, fields, preparation_for_sums(data, fields))->table.columns.front());
    if (values.size() < least_distribution_rows) return std::nullopt;
    const double low = values[values.size() / 4];
    const double high = values[values.size() * 3 / 4];
    // Nearly all would be in one bar.
    if (low == high || (high - low < 0.02 * (values.back() - values.front()) && !spreading_scale(measure)))
        return std::nullopt;
    return fmt::format("Values of {} run from {} to {}, and half lie between {} and {}.", named(measure),
                       short_number(values.front()), short_number(values.back()), short_number(low),
                       short_number(high));
}

Reason frequency_reason(const SharedTable& data, const Column& time) {
    const std::vector<double> times = sorted_values(time);
    const FieldSet key = grid_key(data);
    // The rows of a table by period, or by time and place, are no events.
    const bool is_periodic = time.guess == Guess::year || grain_of(time);
    if (times.size() < least_distribution_rows || (contains(key, &time) && (key.size() > 1 || is_periodic)))
        return std::nullopt;
    const std::vector<RowGroup> counts = summarised(std::array{&time}, nullptr, "count");
    const auto [fewest, most] = std::ranges::minmax(counts, {}, &RowGroup::value);
    if (fewest.value >= flat_ratio * most.value && (most.value > 1 || is_periodic)) return std::nullopt;
    return fmt::format("The rows run from {} to {}, and half are from before {}.",
                       time_text(time, times.front()), time_text(time, times.back()),
                       time_text(time, times[times.size() / 2]));
}

} // namespace chartlore
