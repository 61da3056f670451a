#include "advise/recommend/association.hpp"

#include "support/random.hpp"
#include "support/sequence.hpp"

#include <cmath>

namespace chartlore {
namespace {

/// Enough to know a correlation to within about 0.05.
constexpr std::size_t sample_rows = 2000;

/// With one row for each group, ε² has no value. Such a table is made to be charted, so it ranks midway.
constexpr double share_without_repeats = 0.5;

struct Moments {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value) {
        count += 1;
        sum += value;
        squares += value * value;
    }

    [[nodiscard]] double spread() const { return count == 0 ? 0 : squares - (sum * sum / count); }
};

std::vector<double> sampled_values(const Column& column) {
    const std::size_t rows = column.values.size();
    std::vector<double> values;
    // A fixed stride could fall in step with the order of the rows.
    for (Random random{0}; values.size() < std::min(rows, sample_rows);)
        values.push_back(column.values[rows <= sample_rows ? values.size() : random.below(rows)]);
    return values;
}

} // namespace

ColumnSample sample_column(const Column& column) {
    ColumnSample sample{&column, sampled_values(column)};
    if (const auto scale = meaning_of(column) == FieldType::number ? spreading_scale(column) : std::nullopt) {
        for (double& value : sample.values) value = std::log(value + (scale == "log" ? 0 : 1));
    }
    std::ranges::copy_if(sample.values, std::back_inserter(sample.levels),
                         [](double value) { return !std::isnan(value); });
    sample.presence = static_cast<double>(sample.levels.size()) / static_cast<double>(sample.values.size());
    std::ranges::sort(sample.levels);
    if (const std::vector<double>& all = sample.levels; !all.empty() && all.back() > all.front())
        sample.bulk =
            std::min(1.0, 2 * (all[all.size() * 9 / 10] - all[all.size() / 10]) / (all.back() - all.front()));
    sort_unique(sample.levels);
    return sample;
}

std::optional<std::string> spreading_scale(const Column& column) {
    // The middle half of the values takes under this share of a linear axis, and this many times as much of
    // a log axis.
    constexpr double crowded_share = 0.17;
    constexpr double least_gain = 1.5;
    constexpr double least_ratio = 30; // of the ends, so that the axis passes a power of ten or two
    std::vector<double> values = sampled_values(column);
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.size() < 8) return std::nullopt;
    std::ranges::sort(values);
    double least = values.front();
    double most = values.back();
    for (const double value : column.values.stored()) {
        least = std::fmin(least, value);
        most = std::fmax(most, value);
    }
    const double shift = least > 0 ? 0 : 1;
    if (least < 0 || most < (least > 0 ? least_ratio * least : 100)) return std::nullopt;
    const double low = values[values.size() / 4];
    const double high = values[values.size() * 3 / 4];
    const double linear = (high - low) / (most - least);
    const double bent = std::log((high + shift) / (low + shift)) / std::log((most + shift) / (least + shift));
    const bool is_at_the_edge = high - least < 2 * crowded_share * (most - least);
    if (!is_at_the_edge || linear >= crowded_share || bent <= least_gain * linear) return std::nullopt;
    return least > 0 ? "log" : "symlog";
}

double epsilon_squared(const ColumnSample& groups, const ColumnSample& measure, std::size_t most_groups) {
    const std::size_t count = std::min(groups.levels.size(), most_groups);
    std::vector<Moments> within(count);
    Moments all;
    for (std::size_t row = 0; row < groups.values.size(); ++row) {
        if (std::isnan(groups.values[row]) || std::isnan(measure.values[row])) continue;
        const auto rank = static_cast<std::size_t>(
            std::ranges::lower_bound(groups.levels, groups.values[row]) - groups.levels.begin());
        const double value = measure.values[row] - measure.levels.front();
        within[rank * count / groups.levels.size()].add(value);
        all.add(value);
    }
    const double freedom = all.count - static_cast<double>(count);
    if (freedom <= 0) return share_without_repeats;
    double residual = 0;
    for (const Moments& group : within) residual += group.spread();
    const double share = 1 - ((residual / freedom) / (all.spread() / (all.count - 1)));
    return std::isfinite(share) ? std::max(0.0, share) : 0;
}

double correlation(const ColumnSample& a, const ColumnSample& b) {
    Moments x;
    Moments y;
    double products = 0;
    for (std::size_t row = 0; row < a.values.size(); ++row) {
        if (std::isnan(a.values[row]) || std::isnan(b.values[row])) continue;
        x.add(a.values[row] - a.levels.front());
        y.add(b.values[row] - b.levels.front());
        products += (a.values[row] - a.levels.front()) * (b.values[row] - b.levels.front());
    }
    const double r = (products - (x.sum * y.sum / x.count)) / std::sqrt(x.spread() * y.spread());
    return std::isfinite(r) ? r : 0;
}

} // namespace chartlore
