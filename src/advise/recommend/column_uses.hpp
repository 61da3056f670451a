#pragma once

#include "advise/recommend/association.hpp"
#include "advise/recommend/survey.hpp"

namespace chartlore {

/// Above this, two columns say the same thing, which is no news.
inline constexpr double most_r_squared = 0.94;

/// An axis names this many at a glance.
inline constexpr std::size_t most_categories = 30;

/// The columns that an overview may show, each list from the most prominent.
struct ColumnsByUse {
    std::vector<ColumnSample> measures;
    std::vector<ColumnSample> categories;
    std::vector<ColumnSample> names; ///< Categories with too many values to show all.
    std::vector<ColumnSample> sequences;
    FieldSet coordinates;
};

/// It leaves out columns that hardly vary or that repeat another, unless they are among `kept`.
[[nodiscard]] ColumnsByUse columns_by_use(const SharedTable& data, FieldSet columns, const FieldSet& kept);

} // namespace chartlore
