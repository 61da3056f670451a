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

} // namespace

ColumnSample sample_column(const Column& column) {
    const std::size_t rows = column.values.size();
    ColumnSample sample{&column};
    // A fixed stride could fall in step with the order of the rows.
    for (Random random{0}; sample.values.size() < std::min(rows, sample_rows);)
        sample.values.push_back(
            column.values[rows <= sample_rows ? sample.values.size() : random.below(rows)]);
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

double r_squared(const ColumnSample& a, const ColumnSample& b) {
    Moments x;
    Moments y;
    double products = 0;
    for (std::size_t row = 0; row < a.values.size(); ++row) {
        if (std::isnan(a.values[row]) || std::isnan(b.values[row])) continue;
        x.add(a.values[row] - a.levels.front());
        y.add(b.values[row] - b.levels.front());
        products += (a.values[row] - a.levels.front()) * (b.values[row] - b.levels.front());
    }
    const double square = std::pow(products - (x.sum * y.sum / x.count), 2) / (x.spread() * y.spread());
    return std::isfinite(square) ? square : 0;
}

} // namespace chartlore
