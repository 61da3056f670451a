#pragma once

#include "layout/geometry/layout.hpp"

namespace chartlore::layout {

/// The views as labelled boxes, in SVG.
[[nodiscard]] std::string sketch_of(std::span<const View> views);

} // namespace chartlore::layout
