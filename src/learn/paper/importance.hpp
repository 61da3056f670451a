#pragma once

#include "learn/mine/training.hpp"

#include <span>
#include <vector>

namespace chartlore {

/// Each column's total gain in gradient-boosted trees that predict which side of a row is better. Of columns
/// that split equally well, the first takes the gain.
[[nodiscard]] std::vector<double> boosted_importances(std::span<const Differences> columns,
                                                      std::span<const Row> rows);

} // namespace chartlore
