#pragma once

#include "domain/profile.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace chartlore {

/// All training pairs that rank the same two designs the same way.
struct Row {
    std::uint32_t better = 0; ///< A position in `Training::designs`.
    std::uint32_t worse = 0;
    double weight = 1;
};

/// Everything that mining and selection may see. Both lists are in an order that depends on the
/// designs alone, and the rows' weights average 1.
struct Training {
    std::vector<const Profile*> designs;
    std::vector<Row> rows;
};

/// For each row, a rule's count on the worse design minus its count on the better one.
struct Differences {
    std::vector<float> values;
    std::vector<std::uint32_t> nonzero; ///< The rows whose value is not 0, in order.
};

/// The column of a rule that has `counts` on the designs.
[[nodiscard]] Differences column_of(std::span<const int> counts, std::span<const Row> rows);

/// Equal for columns that are multiples of each other, since either teaches what the other does.
[[nodiscard]] std::uint64_t signature_of(const Differences& column);

/// About `count` of the numbers below `total`, evenly spaced. Designs and rows are in the order of
/// their hashes, so this is as good as a random sample of them.
[[nodiscard]] std::vector<std::size_t> evenly_spaced(std::size_t total, std::size_t count);

} // namespace chartlore
