#pragma once

#include "learn/mine/combine.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace chartlore {

/// The paper's pre-selection metrics. Their formulas are in docs/method.md.
enum class Metric : std::uint8_t {
    relevance,
    lda,
    specificity,
    dominance,
    appearance,
    difference,
    gap,
    ratio
};

inline constexpr std::array<std::string_view, 8> metric_names{
    "relevance", "lda", "specificity", "dominance", "appearance", "difference", "gap", "ratio"};

/// A feature's value for each Metric, scaled over all features to run from 0 to 1. Higher is more promising.
using Metrics = std::array<double, metric_names.size()>;

/// Step 5 of the paper: the metrics of each feature in `combinations.all`.
[[nodiscard]] std::vector<Metrics> estimate_metrics(const Combinations& combinations,
                                                    std::span<const Chains> chains, const Training& training,
                                                    std::size_t topics, std::uint64_t seed);

struct RankedFeature {
    std::size_t feature = 0; ///< A position in `Combinations::all`.
    double score = 0; ///< The sum of its metrics, or that of the combination that it was moved ahead of.
};

/// All features by falling sum of the metrics not `ablated`, except that a combination's
/// components are moved ahead of it.
[[nodiscard]] std::vector<RankedFeature> rank_features(const Combinations& combinations,
                                                       std::span<const Metrics> metrics,
                                                       const std::vector<Metric>& ablated);

} // namespace chartlore
