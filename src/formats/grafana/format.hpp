#pragma once

#include "formats/format.hpp"

namespace chartlore::grafana {

/// Grafana's classic dashboard JSON.
[[nodiscard]] const Format& format();

} // namespace chartlore::grafana
