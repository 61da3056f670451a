#pragma once

#include "formats/format.hpp"

namespace chartlore::boxes {

/// Layouts as plain lists of boxes: Chartlore's own, and the files of the MV data set.
[[nodiscard]] const Format& format();

} // namespace chartlore::boxes
