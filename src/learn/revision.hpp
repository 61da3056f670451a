#pragma once

#include "learn/model.hpp"

namespace chartlore {

/// What learning did to a base.
struct Revision {
    struct Reweighting {
        std::string name;
        int from = 0;
        int to = 0;
    };

    /// A probe whose first choice is now another chart.
    struct Switch {
        std::size_t probe = 0;
        std::size_t chart = 0;
    };

    std::vector<std::string> added;
    std::vector<std::string> dropped;
    std::vector<std::string> untested; ///< Kept, though no pair differs in them.
    std::vector<Reweighting> reweighted;

    std::vector<std::size_t> now_right; ///< Pairs that the base tied or got wrong.
    std::vector<std::size_t> now_wrong; ///< Pairs that it got right, and that are now tied or wrong.
    double base_accuracy = 0;
    std::vector<Switch> switches;
};

/// `kb` has the model's rules, in the same order.
[[nodiscard]] Revision revision_of(const Model& model, const KnowledgeBase& kb, const Dataset& dataset);

/// For each pair of a corpus, whether `kb` was learned from it, in either order. Where `kb` has no record of
/// its pairs, that is taken to hold for all from the sources in its evidence.
[[nodiscard]] std::vector<bool> seen_pairs(const KnowledgeBase& kb, const Corpus& corpus);

/// The record of the pairs that `base` has seen, and of those of `corpus`.
[[nodiscard]] std::string record_of_pairs(const KnowledgeBase& base, const Corpus& corpus);

} // namespace chartlore
