#pragma once

#include "formats/format.hpp"

namespace chartlore::vegalite {

/// Vega-Lite. Its charts are in the `general` domain.
[[nodiscard]] const Format& format();

} // namespace chartlore::vegalite
