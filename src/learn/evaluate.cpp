#include "learn/evaluate.hpp"

#include "chartlore/error.hpp"
#include "learn/revision.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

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
    const std::vector<std::int64_t> leads = leads_of(model, dataset, split.holdout);
    std::map<std::string_view, std::vector<std::int64_t>> example_leads;
    for (std::size_t i = 0; i < leads.size(); ++i) {
        const RankedPair& pair = dataset.corpus->pairs[split.holdout[i]];
        if (pair.weight == 0) continue;
        const double credit = credit_for(static_cast<double>(leads[i]));
        score.overall.add(credit, pair.weight);
        score.by_source[pair.source].add(credit, pair.weight);
        if (pair.is_inferred) example_leads[pair.seed].push_back(leads[i]);
    }
    for (const auto& [example, own] : example_leads) {
        const auto ties = static_cast<double>(std::ranges::count(own, 0));
        score.examples.add(std::ranges::min(own) < 0 ? 0 : 1 / (1 + ties), 1);
    }
    return score;
}

void leave_out_seen(std::span<Split> splits, const KnowledgeBase& kb, const Corpus& corpus,
                    const Observer& observer) {
    if (kb.rules.empty()) return;
    const std::vector<bool> is_seen = seen_pairs(kb, corpus);
    std::size_t left_out = 0;
    for (Split& split : splits)
        left_out += std::erase_if(split.holdout, [&](std::size_t p) { return is_seen[p]; });
    if (left_out == 0) return;
    observer.notice(
        fmt::format("the base was learned from {} of these pairs, so none of those counts as held out",
                    fmt::group_digits(std::ranges::count(is_seen, true))));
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
                         "add new pairs, or hold out a larger share"};
    }
    const double ratio = holdout_ratio(splits);
    Evaluation evaluation{estimate_accuracy(mapped(splits, &SplitScore::overall), ratio)};
    std::map<std::string, std::vector<Tally>> by_source;
    for (const SplitScore& split : splits) {
        evaluation.mean_rules += static_cast<double>(split.rules);
        evaluation.examples += split.examples;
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
