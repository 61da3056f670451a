#pragma once

#include "layout/model/model.hpp"
#include "layout/model/observation.hpp"

namespace chartlore::layout {

[[nodiscard]] Model fit(std::span<const Observation> observations, double prior);

/// What ten-fold cross-validation says of `fit`. Losses are in nats for each layout.
struct Validation {
    std::array<double, metric_names.size()> loss_ignoring{}; ///< With no factor.
    std::array<double, metric_names.size()> loss_unpooled{}; ///< By the paper's posterior given all factors.
    std::array<double, metric_names.size()> loss_pooled{};

    /// How often a held-out layout outscores a slicing of its views in random directions. The cuts lie
    /// anywhere in the middle three fifths, or else so that all views are equally large.
    double beats_random = 0;
    double beats_even = 0;
};

/// None if there are fewer layouts than folds.
[[nodiscard]] std::optional<Validation> validate(std::span<const Observation> observations, double prior,
                                                 std::uint64_t seed);

} // namespace chartlore::layout
