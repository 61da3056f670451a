#include "layout/model/model.hpp"

#include "support/sequence.hpp"

namespace chartlore::layout {

std::vector<double> Model::counts_given(std::size_t metric, const Factors& given) const {
    std::vector<double> total(bin_counts.at(metric));
    for (const auto& [factors, own] : counts) {
        if (!std::ranges::includes(factors, given)) continue;
        std::ranges::transform(total, own.at(metric), total.begin(), std::plus{});
    }
    return total;
}

Dirichlet Model::posterior(std::size_t metric, const Factors& given) const {
    return Dirichlet{std::vector<double>(bin_counts.at(metric), prior)}.updated(counts_given(metric, given));
}

Dirichlet Model::pooled(std::size_t metric, const Factors& given) const {
    Factors group;
    Dirichlet belief = posterior(metric, group);
    for (const auto& [factor, strength] : pooling.at(metric)) {
        if (!given.contains(factor)) continue;
        group[factor] = given.at(factor);
        belief = belief.as_prior(strength).updated(counts_given(metric, group));
    }
    return belief;
}

std::vector<double> Model::trait_distribution(std::size_t trait, const std::string& type) const {
    constexpr double borrowed_views = 20;
    Dirichlet belief{std::vector<double>(trait_bins.at(trait), prior)};
    for (const auto& [any_type, own] : traits) belief = belief.updated(own.at(trait));
    if (traits.contains(type)) belief = belief.as_prior(borrowed_views).updated(traits.at(type).at(trait));
    return belief.predictive();
}

std::map<std::string, std::vector<std::string>> Model::levels() const {
    std::map<std::string, std::vector<std::string>> all;
    for (const auto& [factors, own] : counts) {
        for (const auto& [factor, level] : factors) all[factor].push_back(level);
    }
    for (auto& [factor, values] : all) sort_unique(values);
    return all;
}

} // namespace chartlore::layout
