#pragma once

#include <utility>
#include <vector>

namespace chartlore::layout {

/// A belief about the probabilities of some bins.
struct Dirichlet {
    std::vector<double> alpha;

    /// The posterior after seeing `counts`: the paper's equation 6.
    [[nodiscard]] Dirichlet updated(const std::vector<double>& counts) const;

    /// A prior with the same mean that weighs as much as `strength` observations.
    [[nodiscard]] Dirichlet as_prior(double strength) const;

    /// The predictive probability of each bin: equation 7.
    [[nodiscard]] std::vector<double> predictive() const;

    /// The central 95% credible interval of a bin's probability.
    [[nodiscard]] std::pair<double, double> interval(std::size_t bin) const;

    /// The log probability of a sequence of observations with these counts.
    [[nodiscard]] double log_evidence(const std::vector<double>& counts) const;
};

[[nodiscard]] double sum_of(const std::vector<double>& values);

} // namespace chartlore::layout
