#pragma once

#include "learn/learn.hpp"

namespace chartlore {

/// How to test a way of learning.
struct TrialOptions {
    LearnOptions learn;
    std::optional<std::filesystem::path> splits;
    std::optional<std::string> leave_out; ///< "source", "seed", "table" or "author".
    std::size_t repeats = 10;             ///< Of a random split, if neither of those is given.
    std::optional<KnowledgeBase> against;
    bool keep_weights = false; ///< Whether `against` is scored as it is, and not with its weights relearned.
};

struct TrialResult {
    std::vector<Split> splits;
    Evaluation ours;
    std::optional<Evaluation> theirs;
};

/// Learns on each split's training pairs, and scores its holdout. Throws InputError.
[[nodiscard]] TrialResult run_trial(const Dataset& dataset, const TrialOptions& options,
                                    const Observer& observer = {});

} // namespace chartlore
