#pragma once

#include <optional>
#include <string>
#include <vector>

namespace chartlore::layout {

/// The paper's 14, from Chen et al. A panel holds controls, a legend or prose, and no data.
[[nodiscard]] const std::vector<std::string>& view_types();

/// The type for a name from the MV data set, a dashboard tool, Vega-Lite or Gosling, if it is known.
[[nodiscard]] std::optional<std::string> type_named(std::string_view name);

} // namespace chartlore::layout
