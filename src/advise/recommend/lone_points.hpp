#pragma once

#include "formats/presentation.hpp"

namespace chartlore {

/// Whether most of a chart's lines or areas would have only one point, and so not be drawn. The search cannot
/// tell that one field settles another, as a date does its year.
[[nodiscard]] bool has_lone_points(const Presentation& presentation);

} // namespace chartlore
