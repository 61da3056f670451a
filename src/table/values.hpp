#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace chartlore {

inline constexpr double missing_value = std::numeric_limits<double>::quiet_NaN();

/// A number for each row of a table, and NaN where it is missing. JSON rows need not have the same keys, so a
/// column that few of them have stores only those.
class Values {
  public:
    Values() = default;

    /// `stored` has a value for each of `rows`, which rise. With no `rows`, it has one for every row.
    explicit Values(std::vector<double> stored, std::vector<std::uint32_t> rows = {}, std::size_t size = 0)
        : stored_{std::move(stored)}, rows_{std::move(rows)}, size_{rows_.empty() ? stored_.size() : size} {}

    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] double operator[](std::size_t row) const {
        if (rows_.empty()) return stored_[row];
        const auto found = std::ranges::lower_bound(rows_, row);
        return found == rows_.end() || *found != row
                   ? missing_value
                   : stored_[static_cast<std::size_t>(found - rows_.begin())];
    }

    /// Every value that is present, in order, among some that are missing.
    [[nodiscard]] const std::vector<double>& stored() const { return stored_; }

    /// The row of `stored()[position]`.
    [[nodiscard]] std::size_t row_of(std::size_t position) const {
        return rows_.empty() ? position : rows_[position];
    }

    [[nodiscard]] bool has_gaps() const {
        return stored_.size() < size_ ||
               std::ranges::any_of(stored_, [](double value) { return std::isnan(value); });
    }

  private:
    std::vector<double> stored_;
    std::vector<std::uint32_t> rows_;
    std::size_t size_ = 0;
};

} // namespace chartlore
