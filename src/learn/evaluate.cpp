#include "learn/evaluate.hpp"

#include "chartlore/error.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <atomic>

namespace chartlore {
namespace {

/// Holdout pairs for each training pair, over all splits.
double holdout_ratio(std::span<const SplitScore> splits) {
    double held_out = 0;
    double trained_on = 0;
    for (const SplitScore& split : splits) {
        held_out += static_cast<double>(split.overall.pairs);
        trained_on += static_cast<double>(split.training_pairs);
    }
    return held_out / std::max(trained_on, 1.0);
}

} // namespace

SplitScore score_of(const Model& model, const Dataset& dataset, const Split& split) {
    SplitScore score{.rules = model.rules.size(), .training_pairs = split.training.size()};
    const std::vector<double> credits = credits_of(model, dataset, split.holdout);
    for (std::size_t i = 0; i < credits.size(); ++i) {
        const RankedPair& pair = dataset.corpus->pairs[split.holdout[i]];
        if (pair.weight == 0) continue;
        score.overall.add(credits[i], pair.weight);
        score.by_source[pair.source].add(credits[i], pair.weight);
    }
    return score;
}

std::vector<SplitScore> score_splits(const Dataset& dataset, std::span<const Split> splits,
                                     const TrainOptions& options, const Observer& observer) {
    std::atomic<std::size_t> done = 0;
    observer.progress("Learning on each split", 0, splits.size());
    return parallel_map(splits.size(), [&](std::size_t s) {
        SplitScore score = score_of(train(dataset, splits[s].training, options), dataset, splits[s]);
        observer.progress("Learning on each split", ++done, splits.size());
        return score;
    });
}

std::vector<SplitScore> score_base(const Dataset& dataset, std::span<const Split> splits) {
    Model model;
    for (std::size_t r = 0; r < dataset.base.rules.size(); ++r) {
        if (const int weight = dataset.base.rules[r].weight; weight != 0)
            model.rules.push_back({.inherited = r, .weight = weight});
    }
    return mapped(splits, [&](const Split& split) { return score_of(model, dataset, split); });
}

Evaluation summarise(std::vector<SplitScore> splits) {
    if (std::ranges::all_of(splits, [](const SplitScore& split) { return split.overall.pairs == 0; })) {
        throw InputError{"no split holds out a pair with a weight above 0",
                         "add pairs, or hold out a larger share"};
    }
    const double ratio = holdout_ratio(splits);
    Evaluation evaluation{estimate_accuracy(mapped(splits, &SplitScore::overall), ratio)};
    std::map<std::string, std::vector<Tally>> by_source;
    for (const SplitScore& split : splits) {
        evaluation.mean_rules += static_cast<double>(split.rules);
        for (const auto& [source, tally] : split.by_source) by_source[source].push_back(tally);
    }
    evaluation.mean_rules /= static_cast<double>(splits.size());
    for (const auto& [source, tallies] : by_source)
        evaluation.by_source[source] = estimate_accuracy(tallies, ratio);
    evaluation.splits = std::move(splits);
    return evaluation;
}

std::optional<Comparison> compare(const Evaluation& ours, const Evaluation& theirs) {
    return compare_accuracy(mapped(ours.splits, &SplitScore::overall),
                            mapped(theirs.splits, &SplitScore::overall), holdout_ratio(ours.splits));
}

} // namespace chartlore
