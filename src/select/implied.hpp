#pragma once

#include "mine/training.hpp"

#include <vector>

namespace chartlore {

/// Rankings that the rows imply without stating them. A study often compares a few designs in a
/// round robin, and reports only some of the pairs. Within each such closely knit group, every design
/// gets a strength from its own wins and losses, and unranked pairs far apart in strength are returned.
[[nodiscard]] std::vector<Row> implied_rows(const Training& training);

} // namespace chartlore
