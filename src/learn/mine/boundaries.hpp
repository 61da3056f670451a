#pragma once

#include <cstddef>
#include <vector>

// Where to cut a numeric property. A cut separates the values below it from those at or above it.
namespace chartlore {

/// The number in (low, high] with the fewest significant digits; of several, the most central.
[[nodiscard]] double roundest_between(double low, double high);

/// The paper's boundaries: exact 1-D k-means for 2 to 10 clusters, the best by silhouette, and
/// between each two clusters the roundest number that keeps them.
[[nodiscard]] std::vector<double> cluster_boundaries(std::vector<double> values);

} // namespace chartlore
