#pragma once

#include "advise/recommend/association.hpp"
#include "table/shared_table.hpp"

// What a chart of some columns would show, in a sentence. There is none if the chart would be flat.
namespace chartlore {

using Reason = std::optional<std::string>;

/// Of the measure's sums or means, or with no measure, of the number of rows.
[[nodiscard]] Reason comparison_reason(const SharedTable& data, const Column& category,
                                       const Column* measure);

[[nodiscard]] Reason trend_reason(const ColumnSample& sequence, const ColumnSample& measure,
                                  const ColumnSample* series);
[[nodiscard]] Reason relation_reason(const ColumnSample& a, const ColumnSample& b);
[[nodiscard]] Reason distribution_reason(const SharedTable& data, const Column& measure);
[[nodiscard]] Reason frequency_reason(const SharedTable& data, const Column& time);

/// With three digits, and k, M, B or T from 10,000 on.
[[nodiscard]] std::string short_number(double value);

} // namespace chartlore
