#pragma once

#include "learn/dataset.hpp"

namespace chartlore {

/// How alike each two of `pairs` are, from -1 to 1, row by row. Let x be a design's counts of all single
/// conditions. A pair has a difference d = x_worse − x_better, scaled to length 1, and a context
/// c = x_worse + x_better. The kernel is the product of a linear one on d and a Gaussian one on c:
///
///     K(i, j) = dᵢ·dⱼ (ρ + (1 − ρ) exp(−|cᵢ − cⱼ|² / (τ m)))
///
/// where m is the mean of |cᵢ − cⱼ|², τ a bandwidth and ρ the share that holds in any context. So two pairs
/// are alike if their sides differ in the same way, and more so in like charts. Swapping a pair's sides
/// changes the sign, as it does that of the answer. No label is used, apart from which side comes first.
[[nodiscard]] std::vector<float> pair_kernel(const Dataset& dataset, std::span<const std::size_t> pairs);

} // namespace chartlore
