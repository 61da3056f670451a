#pragma once

#include "layout/model/observation.hpp"

#include <optional>

namespace chartlore::layout {

/// Whether the factor `a` is independent of `b`, which is another factor or a metric.
struct IndependenceTest {
    std::string a;
    std::string b;
    double chi2 = 0; ///< Pearson's, on counts, without the rows and columns that are empty.
    std::size_t df = 0;
    double p = 1;

    /// Where over a fifth of the cells expect fewer than five, or one fewer than one, so that `p` is unsure.
    std::optional<double> p_permutation;

    /// The better of the two, with Holm's correction over the view types if `a` is one.
    double p_adjusted = 1;

    /// For a distribution of `b` for each level of `a`, against one for all.
    double log10_bayes_factor = 0;
};

/// Each factor against each metric, and against each other factor. View types are not tested among
/// themselves.
[[nodiscard]] std::vector<IndependenceTest> test_independence(std::span<const Observation> observations,
                                                              double prior, std::uint64_t seed);

/// The p of one factor against one metric, by the χ² distribution.
[[nodiscard]] double p_of_effect(std::span<const Observation> observations, const std::string& factor,
                                 std::size_t metric);

} // namespace chartlore::layout
