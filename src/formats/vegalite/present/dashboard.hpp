#pragma once

#include "formats/dashboard.hpp"

namespace chartlore::vegalite {

/// One spec, without its data, in which a selection in any view filters the others.
[[nodiscard]] Json dashboard_spec(const Dashboard& dashboard);

} // namespace chartlore::vegalite
