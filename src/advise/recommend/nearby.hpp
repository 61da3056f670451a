#pragma once

#include "advise/edit/variant.hpp"
#include "advise/recommend/space.hpp"

namespace chartlore {

/// Faultless variants of a chart that also show `fields` and meet `constraints`: at most `count`, those with
/// the fewest edits first, and then the cheapest. The chart's format must have a writer.
[[nodiscard]] std::vector<Variant> nearby_charts(const Editor& editor, const FieldSet& fields,
                                                 std::span<const Constraint> constraints,
                                                 const SearchSpace& space, std::size_t count);

} // namespace chartlore
