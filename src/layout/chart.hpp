#pragma once

#include "chart/chart.hpp"
#include "layout/layout.hpp"

namespace chartlore::layout {

/// A layout as a chart of the `dashboards` domain. `places` gets each view's JSON pointer.
[[nodiscard]] Chart chart_of(const Layout& layout, std::map<Term, std::string>& places);

} // namespace chartlore::layout
