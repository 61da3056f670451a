#pragma once

#include "table/table.hpp"

#include <span>

namespace chartlore {

using FieldSet = std::vector<const Column*>;

/// At most `count` sets of `columns` that are worth a chart each. They take turns at being a course over
/// time, a comparison of categories, a relation of measures and a distribution. Within each kind,
/// strong associations come first, and columns that have not been shown yet. Each set holds all of
/// `required`, and some row has a value in all its columns. A row index is left out.
[[nodiscard]] std::vector<FieldSet> overview_of(const FieldSet& columns, const FieldSet& required,
                                                std::size_t count);

} // namespace chartlore
