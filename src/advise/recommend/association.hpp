#pragma once

#include "table/table.hpp"

// How strongly columns go together. It only decides what to look at, so a sample of the rows will do.
namespace chartlore {

struct ColumnSample {
    const Column* column = nullptr;
    std::vector<double> values; ///< Of the same rows in every column of a table.
    std::vector<double> levels; ///< Its distinct values, ascending.
    double presence = 0;        ///< The share of rows that have a value.

    /// min(1, 2 (P90 - P10) / (max - min)). It is near 0 if a few outliers would squeeze the rest into a
    /// corner.
    double bulk = 1;
};

[[nodiscard]] ColumnSample sample_column(const Column& column);

/// The share of a measure's variance that lies between groups, less what chance would give:
///
///     ε² = 1 - (SS_within / (n - k)) / (SS_total / (n - 1))      (Kelley, 1935)
///
/// for n rows in k groups. The levels of `groups` are merged, in order, into at most `most_groups`.
[[nodiscard]] double epsilon_squared(const ColumnSample& groups, const ColumnSample& measure,
                                     std::size_t most_groups);

/// The square of Pearson's correlation, or 0 if it has none.
[[nodiscard]] double r_squared(const ColumnSample& a, const ColumnSample& b);

} // namespace chartlore
