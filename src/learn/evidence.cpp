#include "learn/evidence.hpp"

#include "support/parallel.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

/// Each halving gives two refits.
constexpr std::size_t halvings = 10;

Evidence votes_on(const WeightedRule& rule, std::span<const int> counts, const Dataset& dataset) {
    Evidence evidence{.charts = static_cast<std::size_t>(
                          std::ranges::count_if(counts, [](int count) { return count > 0; }))};
    for (std::size_t p = 0; p < dataset.corpus->pairs.size(); ++p) {
        const RankedPair& pair = dataset.corpus->pairs[p];
        const int difference = counts[index_of(dataset.worse(p))] - counts[index_of(dataset.better(p))];
        if (difference == 0 || pair.weight == 0) continue;
        for (Votes* votes : {&evidence.votes, &evidence.by_source[pair.source]}) {
            ++((difference > 0) == (rule.weight > 0) ? votes->pairs_for : votes->pairs_against);
        }
    }
    return evidence;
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

    // Half the rows at twice the cost are regularised as all of them were.
    std::vector<Fold> halves;
    for (std::size_t h = 0; h < halvings; ++h) {
        append(halves, draw_folds(sample.training.rows, 2, 2 * model.regularisation, mix(options.seed, h)));
    }
    const auto refits = parallel_map(halves.size(), [&](std::size_t h) {
        const Svm svm{halves[h].costs, addresses_of(columns)};
        return std::vector<double>{svm.weights().begin(), svm.weights().end()};
    });
    for (std::size_t r = 0; r < evidence.size() && !refits.empty(); ++r) {
        const auto holds_up = [&](const std::vector<double>& weights) {
            return weight_scale * weights[r] / model.rules[r].weight >= 0.5;
        };
        evidence[r].stability =
            static_cast<double>(std::ranges::count_if(refits, holds_up)) / static_cast<double>(refits.size());
    }
    return evidence;
}

} // namespace chartlore
