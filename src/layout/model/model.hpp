#pragma once

#include "layout/geometry/metrics.hpp"
#include "layout/geometry/traits.hpp"
#include "layout/model/dirichlet.hpp"

namespace chartlore::layout {

using MetricCounts = std::array<std::vector<double>, metric_names.size()>;
using TraitCounts = std::array<std::vector<double>, trait_names.size()>;

/// Narrows the layouts down to those with the same level of a factor. The wider group's distribution is
/// the prior, and weighs as much as `strength` layouts.
struct Narrowing {
    std::string factor;
    double strength = 1;
};

struct Model {
    double prior = 1; ///< The α of each bin.
    bool has_stored_metrics = false;
    std::string credit;
    std::map<Factors, MetricCounts> counts; ///< For each combination of factors that occurs.
    std::array<std::vector<Narrowing>, metric_names.size()> pooling;
    std::map<std::string, TraitCounts> traits; ///< By view type.
    std::vector<double> scores; ///< Evenly spaced quantiles of the layouts' scores for each view.

    /// The counts of a metric's bins among the layouts that have all of `given`.
    [[nodiscard]] std::vector<double> counts_given(std::size_t metric, const Factors& given) const;

    /// The paper's posterior, which sees only those layouts.
    [[nodiscard]] Dirichlet posterior(std::size_t metric, const Factors& given) const;

    /// The posterior that also borrows from wider groups, and heeds only the factors that help.
    [[nodiscard]] Dirichlet pooled(std::size_t metric, const Factors& given) const;

    /// The probabilities of a trait's bins for a view type, or for all views if `type` is empty.
    [[nodiscard]] std::vector<double> trait_distribution(std::size_t trait, const std::string& type) const;

    /// The values that each factor has in the model.
    [[nodiscard]] std::map<std::string, std::vector<std::string>> levels() const;
};

} // namespace chartlore::layout
