#pragma once

#include "learn/mine/candidate.hpp"

#include <optional>

namespace chartlore {

/// One of the paper's candidate features.
struct Combination {
    Candidate candidate;

    /// The chains that it combines, apart from parent information. A unary feature has at most one.
    std::vector<std::uint32_t> components;

    int in_better = 0;           ///< Its total count on the better sides of the rows.
    int in_worse = 0;            ///< And on the worse sides.
    int designs = 0;             ///< The designs that have it.
    int differing_rows = 0;      ///< The rows whose sides differ in it.
    std::uint64_t signature = 0; ///< Of its column.
};

struct Combinations {
    std::vector<Combination> all;

    /// For each subject and chain, the position in `all` of the feature that is that chain alone,
    /// or of a simpler one with the same column. None if the chain never separates a pair.
    std::vector<std::vector<std::optional<std::size_t>>> alone;
};

/// Steps 3 and 4 of the paper. Combines two chains of one entity, of an entity and those above it,
/// or of two children of one entity, and negates either. Two of one entity are also combined with a
/// third from above. Each result is un-grounded by dropping parent information from the outside in.
/// Of features with the same column, the shortest is kept.
[[nodiscard]] Combinations combine_chains(std::span<const Chains> chains, const Training& training,
                                          const Domain& domain);

} // namespace chartlore
