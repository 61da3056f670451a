#pragma once

#include "layout/geometry/layout.hpp"

namespace chartlore::gosling {

/// Each view of tracks, and each circle of views, as one box. Throws InputError.
[[nodiscard]] layout::Layout view_boxes(const Json& spec);

} // namespace chartlore::gosling
