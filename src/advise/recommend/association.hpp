#pragma once

#include "table/table.hpp"

// How strongly columns go together. It only decides what to look at, so a sample of the rows will do.
namespace chartlore {

/// Enough to see a trend or a season in.
inline constexpr std::size_t time_intervals = 24;

struct ColumnSample {
    const Column* column = nullptr;
    std::vector<double> values; ///< Of the same rows in every column, and on the scale that spreads them.
    std::vector<double> levels; ///< Its distinct values, ascending.
    double presence = 0;        ///< The share of rows that have a value.
    double prominence = 1;      ///< See prominence.hpp.

    /// min(1, 2 (P90 - P10) / (max - min)). It is near 0 if a few outliers would squeeze the rest into a
    /// corner.
    double bulk = 1;
};

[[nodiscard]] ColumnSample sample_column(const Column& column);

/// "log", or "symlog" if there are zeros, for values that would crowd at the low end of a linear scale and
/// that such a scale spreads.
[[nodiscard]] std::optional<std::string> spreading_scale(const Column& column);

/// The share of a measure's variance that lies between groups, less what chance would give:
///
///     ε² = 1 - (SS_within / (n - k)) / (SS_total / (n - 1))      (Kelley, 1935)
///
/// for n rows in k groups. The levels of `groups` are merged, in order, into at most `most_groups`.
[[nodiscard]] double epsilon_squared(const ColumnSample& groups, const ColumnSample& measure,
                                     std::size_t most_groups);

/// Pearson's r, or 0 if there is none.
[[nodiscard]] double correlation(const ColumnSample& a, const ColumnSample& b);

[[nodiscard]] inline double r_squared(const ColumnSample& a, const ColumnSample& b) {
    return std::pow(correlation(a, b), 2);
}

} // namespace chartlore
