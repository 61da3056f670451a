#pragma once

#include "chartlore/json_fwd.hpp"
#include "table/table.hpp"

#include <functional>

namespace chartlore::vegalite {

using RowTest = std::function<bool(std::size_t row)>;

/// The column that a name stands for, or null if its values are not known.
using ColumnLookup = std::function<const Column*(const std::string& name)>;

/// The rows that a filter transform keeps when the chart first appears. None unless the filter is
/// made of selections, field predicates and expressions that compare a field with a constant.
[[nodiscard]] std::optional<RowTest> row_test(const Json& filter, const ColumnLookup& column_named);

} // namespace chartlore::vegalite
