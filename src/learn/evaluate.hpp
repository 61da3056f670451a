#pragma once

#include "corpus/split.hpp"
#include "learn/model.hpp"
#include "learn/statistics.hpp"

#include <map>

namespace chartlore {

/// How one learner did on one split.
struct SplitScore {
    Tally overall;
    Tally examples; ///< Held-out examples, by whether each beats all its alternatives.
    std::map<std::string, Tally> by_source;
    std::size_t rules = 0;
    std::size_t training_pairs = 0;
};

[[nodiscard]] SplitScore score_of(const Model& model, const Dataset& dataset, const Split& split);

/// Takes the pairs that `kb` was learned from out of each holdout, with a notice.
void leave_out_seen(std::span<Split> splits, const KnowledgeBase& kb, const Corpus& corpus,
                    const Observer& observer);

/// Trains on each split's training pairs and scores its holdout.
[[nodiscard]] std::vector<SplitScore> score_splits(const Dataset& dataset, std::span<const Split> splits,
                                                   const TrainOptions& options,
                                                   const Observer& observer = {});

/// Scores the weights that the dataset's base already has on each split's holdout.
[[nodiscard]] std::vector<SplitScore> score_base(const Dataset& dataset, std::span<const Split> splits);

struct Evaluation {
    Estimate accuracy;
    std::map<std::string, Estimate> by_source;
    Tally examples;
    double mean_rules = 0;
    std::vector<SplitScore> splits;
};

[[nodiscard]] Evaluation summarise(std::vector<SplitScore> splits);

/// How far `ours` is ahead of `theirs`, which was scored on the same splits. None with fewer than two.
[[nodiscard]] std::optional<Comparison> compare(const Evaluation& ours, const Evaluation& theirs);

} // namespace chartlore
