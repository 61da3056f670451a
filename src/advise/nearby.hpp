#pragma once

#include "advise/demand.hpp"
#include "advise/overview.hpp"
#include "advise/variant.hpp"

namespace chartlore {

/// Faultless variants of a Vega-Lite chart that also show `fields` and meet `demands`: at most `count`,
/// those with the fewest edits first, and then the cheapest.
[[nodiscard]] std::vector<Variant> nearby_charts(const Document& document, const FieldSet& fields,
                                                 std::span<const Demand> demands, const KnowledgeBase& kb,
                                                 std::size_t count);

} // namespace chartlore
