#pragma once

#include "advise/score/scorer.hpp"
#include "formats/document.hpp"

namespace chartlore {

/// What one rule adds to a chart's cost, and where it applies.
struct RuleCost {
    std::size_t rule = 0; ///< Its position in the knowledge base.
    std::int64_t cost = 0;
    std::vector<std::string> places; ///< One for each occurrence.
};

/// One for each rule that applies, the costliest first.
[[nodiscard]] std::vector<RuleCost> rule_costs_of(const Reading& reading, const Score& score,
                                                  const KnowledgeBase& kb);

/// A rule that costs two charts differently.
struct Contrast {
    RuleCost first;
    RuleCost second;

    [[nodiscard]] std::int64_t difference() const { return second.cost - first.cost; }
};

/// What separates two charts, the greatest difference first. The differences add up to that of their costs.
[[nodiscard]] std::vector<Contrast> contrasts_of(std::span<const RuleCost> first,
                                                 std::span<const RuleCost> second);

} // namespace chartlore
