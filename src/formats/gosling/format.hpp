#pragma once

#include "formats/format.hpp"

namespace chartlore::gosling {

/// Gosling 1.0. Its charts are in the `genomics` domain.
[[nodiscard]] const Format& format();

} // namespace chartlore::gosling
