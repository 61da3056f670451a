#pragma once

#include "formats/format.hpp"

namespace chartlore {

[[nodiscard]] const Formats& built_in_formats();

} // namespace chartlore
