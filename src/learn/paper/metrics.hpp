#pragma once

#include "learn/mine/combine.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace chartlore {

/// The pre-selection metrics of "Automatic Synthesis of Visualization Design Knowledge Bases", step 5. The
/// paper describes them in words, so the formulas are ours. For a feature with the components c₁, c₂, ...,
/// whose counts sum to p on the better sides of the rows and to n on the worse:
///
///     relevance     minⱼ 1 / (1 + the tree steps between the entities of c₁ and cⱼ)
///     lda           maxₜ meanⱼ φ(cⱼ, t), where φ is from `topic_coefficients`
///     specificity   − its length
///     dominance     minⱼ I(cⱼ) / maxⱼ I(cⱼ), where I is from `boosted_importances`
///     appearance    log(1 + the designs that have it)
///     difference    log(1 + the rows whose sides differ in it)
///     gap           log(1 + |p − n|)
///     ratio         |log((p + 1) / (n + 1))|
///
/// A unary feature scores 1 for relevance, lda and dominance.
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

/// A feature's value for each Metric. Higher is more promising.
using Metrics = std::array<double, metric_names.size()>;

/// Step 5 of the paper: the metrics of each feature in `combinations.all`.
[[nodiscard]] std::vector<Metrics> estimate_metrics(const Combinations& combinations,
                                                    std::span<const Chains> chains, const Training& training,
                                                    std::size_t topics, std::uint64_t seed);

/// Scales each metric to run from 0 to 1 over the features. One that is the same for all becomes 1.
[[nodiscard]] std::vector<Metrics> normalised(std::vector<Metrics> metrics);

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
