#include "label/pair_kernel.hpp"

#include "learn/mine/candidate.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <cmath>

namespace chartlore {
namespace {

/// ρ and τ. Chosen by comparing holdouts.
constexpr float context_free_share = 0.1F;
constexpr float bandwidth = 1.5F;

/// Stands in for a divisor of 0, as where a pair's sides or all contexts are the same.
constexpr double min_divisor = 1e-6;

/// Counts are hashed, with random signs, into this many sums. That roughly keeps their dot products
/// (Weinberger et al., ICML 2009), and fixes the cost of each.
constexpr std::size_t sketch_size = 512;

using Sketch = std::array<float, sketch_size>;

float dot(const Sketch& a, const Sketch& b) {
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0F);
}

/// Each design's count of every single condition. A property weighs the same however many tests it has.
std::vector<Sketch> sketches_of(const Training& training, const Domain& domain) {
    std::vector<Sketch> sketches(training.designs.size());
    std::uint64_t feature = 0;
    for (const Chains& chains : extract_chains(training, domain, Cuts::thresholds)) {
        std::map<std::pair<Path, Property>, float> tests;
        for (const std::size_t c : indices(chains.conditions.size()))
            tests[{chains.conditions[c].path, chains.conditions[c].test.property}] +=
                chains.uses[c] == CutUse::fine ? 0 : 1;
        for (std::size_t c = 0; c < chains.conditions.size(); ++c) {
            if (chains.uses[c] == CutUse::fine) continue;
            const Condition& condition = chains.conditions[c];
            const std::uint64_t hash = mix(0, ++feature);
            const float weight = ((hash >> 32U) % 2 == 0 ? 1.0F : -1.0F) /
                                 std::sqrt(tests[{condition.path, condition.test.property}]);
            chains.met_by[c].for_each([&](std::size_t instance) {
                sketches[chains.design_of[instance]].at(hash % sketch_size) += weight;
            });
        }
    }
    return sketches;
}

/// d and c of each pair.
struct PairSketches {
    std::vector<Sketch> differences;
    std::vector<Sketch> contexts;
};

PairSketches pair_sketches_of(const Dataset& dataset, std::span<const std::size_t> pairs) {
    std::vector<DesignId> designs;
    for (const std::size_t p : pairs) append(designs, std::array{dataset.better(p), dataset.worse(p)});
    sort_unique(designs);
    const std::vector<Sketch> sketches =
        sketches_of({mapped(designs, [&](DesignId id) { return &dataset.designs[index_of(id)].profile; })},
                    dataset.domain);
    const auto sketch_of = [&](DesignId id) -> const Sketch& {
        return sketches[static_cast<std::size_t>(std::ranges::lower_bound(designs, id) - designs.begin())];
    };

    std::vector<Sketch> differences(pairs.size());
    std::vector<Sketch> contexts(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const Sketch& worse = sketch_of(dataset.worse(pairs[i]));
        const Sketch& better = sketch_of(dataset.better(pairs[i]));
        std::ranges::transform(worse, better, differences[i].begin(), std::minus{});
        std::ranges::transform(worse, better, contexts[i].begin(), std::plus{});
        const float length =
            std::max(static_cast<float>(min_divisor), std::sqrt(dot(differences[i], differences[i])));
        for (float& value : differences[i]) value /= length;
    }
    return {std::move(differences), std::move(contexts)};
}

/// Between each two of `sketches`, row by row.
std::vector<float> squared_distances(const std::vector<Sketch>& sketches) {
    const std::size_t count = sketches.size();
    const std::vector<float> squares =
        mapped(sketches, [](const Sketch& sketch) { return dot(sketch, sketch); });
    std::vector<float> distances(count * count);
    parallel_for(count, [&](std::size_t i) {
        for (std::size_t j = 0; j < count; ++j)
            distances[(i * count) + j] = squares[i] + squares[j] - (2 * dot(sketches[i], sketches[j]));
    });
    return distances;
}

} // namespace

std::vector<float> pair_kernel(const Dataset& dataset, std::span<const std::size_t> pairs) {
    const PairSketches sketches = pair_sketches_of(dataset, pairs);
    // The matrix is large, so each distance is turned into its entry in place.
    std::vector<float> matrix = squared_distances(sketches.contexts);
    const auto mean = static_cast<float>(std::accumulate(matrix.begin(), matrix.end(), min_divisor) /
                                         static_cast<double>(matrix.size()));
    parallel_for(pairs.size(), [&](std::size_t i) {
        for (std::size_t j = 0; j < pairs.size(); ++j) {
            float& entry = matrix[(i * pairs.size()) + j];
            const float gaussian = std::exp(-entry / (bandwidth * mean));
            entry = dot(sketches.differences[i], sketches.differences[j]) *
                    (context_free_share + ((1 - context_free_share) * gaussian));
        }
    });
    return matrix;
}

} // namespace chartlore
