#pragma once

#include "chartlore/json_fwd.hpp"
#include "chartlore/observer.hpp"

namespace chartlore::draw {

/// Paints the steps that script/host/canvas.js recorded, with `scale` pixels to each of the chart's. Throws
/// InputError if the picture would be too large.
[[nodiscard]] std::string painted_png(const Json& picture, double scale, const Observer& observer);

} // namespace chartlore::draw
