#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace chartlore {

/// Latent Dirichlet allocation, in which `counts[w][d]` is how often word w occurs in document d.
/// Returns each word's coefficient in each topic, as a share of that topic's largest.
[[nodiscard]] std::vector<std::vector<double>> topic_coefficients(std::span<const std::vector<int>> counts,
                                                                  std::size_t topics, std::uint64_t seed);

} // namespace chartlore
