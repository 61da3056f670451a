#include "learn/evidence.hpp"

#include "support/parallel.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

/// A rule's stability is the share of refits, each on a random half of the rows, in which it keeps this share
/// of its weight. Each halving gives two refits, so stability comes in steps of 5%.
constexpr double stable_weight_share = 0.5;
constexpr std::size_t halvings = 10;

Evidence votes_on(const WeightedRule& rule, std::span<const int> counts, const Dataset& dataset) {
    Evidence evidence{.charts = static_cast<std::size_t>(
                          std::ranges::count_if(counts, [](int count) { return count > 0; }))};
    for (std::size_t p = 0; p < dataset.corpus->pairs.size(); ++p) {
        const RankedPair& pair = dataset.corpus->pairs[p];
        const int difference = counts[index_of(dataset.worse(p))] - counts[index_of(dataset.better(p))];
        if (difference == 0 || pair.weight == 0) continue;
        for (Votes* votes : {&evidence.votes, &evidence.by_source[pair.source]}) {
            if ((difference > 0) == (rule.weight > 0)) {
                ++votes->pairs_for;
            } else {
                ++votes->pairs_against;
            }
        }
    }
    return evidence;
}

/// For each of `changes`, the share of refits on half the rows in which it keeps most of its size. Half the
/// rows at twice the cost are regularised as all of them were.
std::vector<double> stabilities_of(std::span<const double> changes, const std::vector<Differences>& columns,
                                   const Sample& sample, double regularisation, std::uint64_t seed) {
    std::vector<Fold> halves;
    for (std::size_t h = 0; h < halvings; ++h)
        append(halves, draw_folds(sample.training, 2, 2 * regularisation, mix(seed, h)));
    const auto refits = parallel_map(halves.size(), [&](std::size_t h) {
        const Svm svm{halves[h].costs, addresses_of(columns), sample.offsets};
        return std::vector<double>{svm.weights().begin(), svm.weights().end()};
    });
    return mapped(indices(changes.size()), [&](std::size_t r) {
        const auto is_stable = [&](const std::vector<double>& weights) {
            return weights[r] / changes[r] >= stable_weight_share;
        };
        return static_cast<double>(std::ranges::count_if(refits, is_stable)) /
               static_cast<double>(std::max<std::size_t>(refits.size(), 1));
    });
}

} // namespace

std::vector<Evidence> gather_evidence(const Model& model, const Dataset& dataset,
                                      const TrainOptions& options) {
    const Prior prior = prior_of(dataset, options);
    const Sample sample = sample_of(dataset, indices(dataset.corpus->pairs.size()), model.weighing, prior);
    const auto changed = static_cast<std::size_t>(
        std::ranges::count_if(model.rules, [](const WeightedRule& rule) { return rule.change != 0; }));
    std::vector<Differences> columns(changed);
    std::vector<Evidence> evidence = parallel_map(model.rules.size(), [&](std::size_t r) {
        const auto count = [&](const Design& design) { return count_in(design, model.rules[r]); };
        const std::vector<int> counts = mapped(dataset.designs, count);
        if (r >= changed) return votes_on(model.rules[r], counts, dataset);
        const auto count_again = [&](std::size_t d) {
            const Design* design = sample.designs[d];
            return d < sample.training.judged_designs()
                       ? counts[static_cast<std::size_t>(design - dataset.designs.data())]
                       : count(*design);
        };
        columns[r] = column_of(mapped(indices(sample.designs.size()), count_again), sample.training.rows);
        return votes_on(model.rules[r], counts, dataset);
    });

    const auto changes =
        mapped(indices(changed), [&](std::size_t r) { return model.rules[r].change / prior.margin; });
    const std::vector<double> stabilities =
        stabilities_of(changes, columns, sample, model.regularisation, options.seed);
    for (std::size_t r = 0; r < evidence.size(); ++r)
        evidence[r].stability = r < changed ? stabilities[r] : 1;
    return evidence;
}

} // namespace chartlore
