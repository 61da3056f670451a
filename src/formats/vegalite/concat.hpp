#pragma once

#include "layout/geometry/layout.hpp"

// Vega-Lite's concatenations as layouts.
namespace chartlore::vegalite {

/// Each view has its stated size, or else Vega-Lite's default. Axes and legends take no room.
[[nodiscard]] layout::Layout concat_layout(const Json& spec);

/// `spec` with its views nested and sized as `views`, which must come from slicing a rectangle. Throws
/// InputError if an inner concatenation has settings that would be lost.
[[nodiscard]] Json rearranged_concat(const Json& spec, std::span<const layout::View> views);

/// Concatenations that put each view's spec where its box is. Straight cuts must be able to part the boxes.
[[nodiscard]] Json nested_views(const std::vector<layout::View>& views,
                                const std::function<Json(const layout::View&)>& spec_of);

} // namespace chartlore::vegalite
