#pragma once

#include "learn/dataset.hpp"
#include "learn/mine/training.hpp"

namespace chartlore {

/// A chart that some rules make a probe's first choice.
struct Upset {
    std::size_t probe = 0;
    std::size_t chart = 0;
};

/// How much each pair counts in learning, beyond its own weight.
struct Weighing {
    /// Whether each pair's weight is divided by the square root of its source's total, so that a large study
    /// counts for more, but does not drown the rest.
    bool balances_sources = false;

    /// The factor of rule-derived pairs beside people's. By default, one that lets people's prevail.
    std::optional<double> derived_weight;

    /// If it is not empty, a factor for each pair of the corpus.
    std::vector<double> emphasis;

    /// First choices of earlier drafts of a revision, which the pairs did not ask for.
    std::vector<Upset> upsets;
};

/// Some of a dataset's pairs, in the form that selection works on.
struct Sample {
    Training training;
    std::vector<const Design*> designs; ///< For each of `training.designs`.
    std::vector<double> offsets;        ///< For each row.
};

/// Weights that are given beforehand, for each rule of the base.
struct Prior {
    std::vector<int> weights;
    double margin = usual_margin;
    bool is_revised = false; ///< Whether they are a base's, and not only those that a domain states.

    /// In margins.
    [[nodiscard]] double lead_of(const Design& better, const Design& worse) const;
};

/// Merges copies among `pairs` into weighted rows. In a revision a row weighs as much as its judgements, and
/// the probes give anchors. Otherwise only the ratios of the weights matter, and the rows' average 1.
[[nodiscard]] Sample sample_of(const Dataset& dataset, std::span<const std::size_t> pairs,
                               const Weighing& weighing = {}, const Prior& prior = {});

} // namespace chartlore
