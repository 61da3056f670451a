#pragma once

#include "chartlore/observer.hpp"
#include "learn/mine/training.hpp"
#include "rules/feature.hpp"

#include <optional>
#include <string>
#include <vector>

namespace chartlore {

/// What a selector is given.
struct SelectionTask {
    const Training& training;
    const Domain& domain;

    /// The rules to start from, as their counts on each training design.
    std::span<const std::vector<int>> inherited;

    /// For the paper's method this counts inherited rules too. The default selector keeps them all, so for it
    /// this is the most that it may add.
    std::size_t max_rules = 0;

    std::uint64_t seed = 0;
    const Observer& observer;
    bool penalties_only = false; ///< Whether rules with a negative weight are unwanted.
    bool long_list = false;      ///< Whether the most accurate list is wanted, and not the shortest as good.
    bool is_draft = false;       ///< Whether a quick list will do, whose size is not tuned.
    bool revises = false;        ///< Whether the rows' offsets come from a base.
    std::span<const double> offsets; ///< Those of the rows.
};

/// A rule that selection kept: one that it was given, or one that it found.
struct SelectedRule {
    std::optional<std::size_t> inherited; ///< The position among the given rules.
    Feature feature;                      ///< If it is not inherited.
    std::vector<int> counts;              ///< On each training design.
};

/// Cross-validated accuracy as selection went on. Selection chose by it, so it is no estimate for new pairs.
struct Curve {
    std::string axis; ///< What the points' first numbers count: "rules" or "trials".
    std::vector<std::pair<std::size_t, double>> points;
};

/// What a selector returns. The weights are fitted afterwards, in the same way for all selectors.
struct Selection {
    std::vector<SelectedRule> rules;
    double regularisation = 1;  ///< The SVM's C.
    std::size_t candidates = 0; ///< Distinct columns considered.
    std::size_t trials = 0;     ///< Rule sets cross-validated.
    std::string stopped_because;
    Curve curve;
};

} // namespace chartlore
