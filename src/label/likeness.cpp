#include "label/likeness.hpp"

#include "learn/mine/candidate.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <cmath>

namespace chartlore {
namespace {

/// Counts are hashed into this many sums, which roughly keeps the distances between designs.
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
                chains.is_fine[c] ? 0 : 1;
        for (std::size_t c = 0; c < chains.conditions.size(); ++c) {
            if (chains.is_fine[c]) continue;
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

} // namespace

std::vector<float> likeness_of(const Dataset& dataset, std::span<const std::size_t> pairs) {
    constexpr float shared = 0.1F; // what pairs that differ alike have in common in any circumstances
    constexpr float reach = 1.5F;  // as a share of the mean squared distance between circumstances
    std::vector<DesignId> designs;
    for (const std::size_t p : pairs) append(designs, std::array{dataset.better(p), dataset.worse(p)});
    sort_unique(designs);
    const std::vector<Sketch> sketches =
        sketches_of({mapped(designs, [&](DesignId id) { return &dataset.designs[index_of(id)].profile; })},
                    dataset.domain);
    const auto sketch_of = [&](DesignId id) -> const Sketch& {
        return sketches[static_cast<std::size_t>(std::ranges::lower_bound(designs, id) - designs.begin())];
    };

    const std::size_t count = pairs.size();
    std::vector<Sketch> differences(count);
    std::vector<Sketch> circumstances(count);
    for (std::size_t i = 0; i < count; ++i) {
        std::ranges::transform(sketch_of(dataset.worse(pairs[i])), sketch_of(dataset.better(pairs[i])),
                               differences[i].begin(), std::minus{});
        std::ranges::transform(sketch_of(dataset.worse(pairs[i])), sketch_of(dataset.better(pairs[i])),
                               circumstances[i].begin(), std::plus{});
        const float length = std::max(1e-6F, std::sqrt(dot(differences[i], differences[i])));
        for (float& value : differences[i]) value /= length;
    }
    const std::vector<float> squares =
        mapped(circumstances, [](const Sketch& sketch) { return dot(sketch, sketch); });
    std::vector<float> likeness(count * count);
    parallel_for(count, [&](std::size_t i) {
        for (std::size_t j = 0; j < count; ++j)
            likeness[(i * count) + j] =
                squares[i] + squares[j] - (2 * dot(circumstances[i], circumstances[j]));
    });
    const double mean =
        std::accumulate(likeness.begin(), likeness.end(), 1e-6) / static_cast<double>(likeness.size());
    parallel_for(count, [&](std::size_t i) {
        for (std::size_t j = 0; j < count; ++j) {
            float& entry = likeness[(i * count) + j];
            entry = dot(differences[i], differences[j]) *
                    (shared + ((1 - shared) * std::exp(-entry / (reach * static_cast<float>(mean)))));
        }
    });
    return likeness;
}

} // namespace chartlore
