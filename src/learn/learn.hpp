#pragma once

#include "learn/evaluate.hpp"
#include "learn/revision.hpp"

namespace chartlore {

struct LearnOptions {
    TrainOptions train;
    double holdout = 0.15; ///< The share of the pairs on which accuracy is estimated. 0 skips the estimate.
    bool trace = false;    ///< Whether to record the paper method's trials.
};

struct Learned {
    KnowledgeBase kb;
    Model model; ///< The same rules, in the same order.
    Revision revision;
    std::size_t pairs = 0;
    std::size_t candidates = 0;
    std::size_t trials = 0; ///< For the estimate and for the saved rules together.
    std::string stopped_because;
    double train_accuracy = 0;
    std::optional<double> holdout_accuracy;
    std::size_t holdout_pairs = 0;
    std::string holdout_by;            ///< What was held out whole; see `Groups`.
    std::optional<Evaluation> holdout; ///< With intervals, and by source.
    std::vector<Trace> traces;         ///< For the estimate, if there is one, and then for the saved rules.
};

/// Estimates accuracy by learning without a holdout and scoring on it, then learns from all pairs. The
/// holdout has no pair that the base has seen. Throws InputError if no pair can teach anything.
[[nodiscard]] Learned learn(const Dataset& dataset, const LearnOptions& options,
                            const Observer& observer = {});

/// Throws InputError if `options` cannot work on `dataset`, and gives notice of likely misspellings.
void check_learnable(const Dataset& dataset, const TrainOptions& options, const Observer& observer);

} // namespace chartlore
