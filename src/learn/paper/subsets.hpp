#pragma once

#include "support/random.hpp"

#include <cstddef>
#include <vector>

namespace chartlore {

/// The subsets of `items` that have `size` members, in random order: all of them, or `limit` if there are
/// more.
[[nodiscard]] std::vector<std::vector<std::size_t>>
random_subsets(std::vector<std::size_t> items, std::size_t size, std::size_t limit, Random& random);

} // namespace chartlore
