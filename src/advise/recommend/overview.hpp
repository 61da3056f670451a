#pragma once

#include "advise/recommend/query.hpp"

namespace chartlore {

/// At most `count` sets of `columns` that are worth a chart each. They mix trends, comparisons of categories,
/// relationships between measures, distributions and counts. Within each kind, strong associations come
/// first, and columns that have not been shown yet. Each set holds all of `required`, and some row has a
/// value in all its columns. A row index is left out.
[[nodiscard]] std::vector<FieldSet> overview_of(const FieldSet& columns, const FieldSet& required,
                                                std::size_t count);

} // namespace chartlore
