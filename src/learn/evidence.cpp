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

/// The weights of `columns` on each random half of the rows. Half the rows at twice the cost are regularised
/// as all of them were.
std::vector<std::vector<double>> refit_on_halves(const std::vector<Differences>& columns,
                                                 std::span<const Row> rows, double regularisation,
                                                 std::uint64_t seed) {
    std::vector<Fold> halves;
    for (std::size_t h = 0; h < halvings; ++h)
        append(halves, draw_folds(rows, 2, 2 * regularisation, mix(seed, h)));
    return parallel_map(halves.size(), [&](std::size_t h) {
        const Svm svm{halves[h].costs, addresses_of(columns)};
        return std::vector<double>{svm.weights().begin(), svm.weights().end()};
    });
}

} // namespace

std::vector<Evidence> gather_evidence(const Model& model, const Dataset& dataset,
                                      const TrainOptions& options) {
    const Sample sample = sample_of(dataset, indices(dataset.corpus->pairs.size()), options.balance_sources);
    std::vector<Differences> columns(model.rules.size());
    std::vector<Evidence> evidence = parallel_map(model.rules.size(), [&](std::size_t r) {
        const auto counts =
            mapped(dataset.designs, [&](const Design& design) { return count_in(design, model.rules[r]); });
        columns[r] = column_of(mapped(sample.designs, [&](DesignId id) { return counts[index_of(id)]; }),
                               sample.training.rows);
        return votes_on(model.rules[r], counts, dataset);
    });

    const auto refits = refit_on_halves(columns, sample.training.rows, model.regularisation, options.seed);
    for (std::size_t r = 0; r < evidence.size() && !refits.empty(); ++r) {
        const auto is_stable = [&](const std::vector<double>& weights) {
            return weight_scale * weights[r] / model.rules[r].weight >= stable_weight_share;
        };
        evidence[r].stability = static_cast<double>(std::ranges::count_if(refits, is_stable)) /
                                static_cast<double>(refits.size());
    }
    return evidence;
}

} // namespace chartlore
