#pragma once

#include "formats/dashboard.hpp"

namespace chartlore {

/// How much the table holds, and a total, an average or the latest value of each measure that the views show.
[[nodiscard]] std::vector<Headline> headlines_for(const SharedTable& data,
                                                  std::span<const DashboardView> views, std::size_t count);

} // namespace chartlore
