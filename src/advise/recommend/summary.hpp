#pragma once

#include "chart/chart.hpp"

namespace chartlore {

/// A design in Draco's vocabulary, in a line: "bar, x: mean of price, y: city".
[[nodiscard]] std::string summary_of(const Chart& chart);

} // namespace chartlore
