#pragma once

#include "table/table.hpp"

#include <span>

namespace chartlore {

/// The rows that agree in some columns.
struct RowGroup {
    std::size_t row = 0; ///< The first of them.
    double value = 0;    ///< Their summary, which is NaN if none has a value.
};

/// A summary for each group, in the order in which the groups first occur. `aggregate` is sum, min, max or
/// median, and any other is taken for the mean. With no `measure`, rows are counted.
[[nodiscard]] std::vector<RowGroup> summarised(std::span<const Column* const> by, const Column* measure,
                                               std::string_view aggregate);

} // namespace chartlore
