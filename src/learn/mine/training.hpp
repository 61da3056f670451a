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
    std::uint64_t group = 0; ///< The rows of a group share a fold.
    std::uint64_t table = 0; ///< A hash of the name of its pairs' table, or 0.

    /// The better design's lead under the weights that are given beforehand, in margins.
    double lead = 0;
    /// The margin that the SVM starts from. It is above `lead` where a base's small lead is to be enough.
    double offset = 0;
    /// A factor on its cost, so that such a small lead is no cheaper to lose than a whole margin.
    double stiffness = 1;
};

/// Everything that mining and selection may see. Both lists are in an order that depends on the
/// designs alone.
struct Training {
    std::vector<const Profile*> designs;
    std::vector<Row> rows;

    /// Both lists may end with anchors, which nobody judged. They state verdicts of a base that should stand.
    std::size_t anchor_designs = 0;
    std::size_t anchor_rows = 0;

    /// How many groups the judged rows are in.
    [[nodiscard]] std::size_t groups() const;

    [[nodiscard]] std::size_t judged_designs() const { return designs.size() - anchor_designs; }
    [[nodiscard]] std::span<const Row> judged_rows() const {
        return std::span{rows}.first(rows.size() - anchor_rows);
    }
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
