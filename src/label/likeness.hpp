#pragma once

#include "learn/dataset.hpp"

namespace chartlore {

/// How alike each two of `pairs` are, from -1 to 1, row by row: whether their sides differ in the same way,
/// and in like circumstances. It uses no label, apart from which side comes first.
[[nodiscard]] std::vector<float> likeness_of(const Dataset& dataset, std::span<const std::size_t> pairs);

} // namespace chartlore
