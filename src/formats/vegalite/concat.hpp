#pragma once

#include "layout/geometry/layout.hpp"

// Vega-Lite's concatenations as layouts.
namespace chartlore::vegalite {

/// Each view has its stated size, or else Vega-Lite's default. Axes and legends take no room.
[[nodiscard]] layout::Layout concat_layout(const Json& spec);

/// `spec` with its views nested and sized as `views`, which must come from slicing a rectangle. Throws
/// InputError if an inner concatenation has settings that would be lost.
[[nodiscard]] Json rearranged_concat(const Json& spec, std::span<const layout::View> views);

} // namespace chartlore::vegalite
