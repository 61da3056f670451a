#include "learn/paper/metrics.hpp"

#include "learn/paper/importance.hpp"
#include "learn/paper/topics.hpp"
#include "learn/svm/kernels.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cmath>
#include <map>

namespace chartlore {
namespace {

/// To bound time, topics and importances are estimated on at most this many designs and rows.
constexpr std::size_t sample_size = 3000;

/// What the topic model and the trees say of each un-grounded unary feature.
struct UnaryModels {
    std::map<std::size_t, std::size_t> word_of; ///< By position in `Combinations::all`.
    std::vector<std::vector<double>> coefficients;
    std::vector<double> importances;
};

UnaryModels model_unary_features(const Combinations& combinations, std::span<const Chains> chains,
                                 const Training& training, std::size_t topics, std::uint64_t seed) {
    const std::vector<std::size_t> designs = evenly_spaced(training.designs.size(), sample_size);
    const std::vector<Row> rows = mapped(evenly_spaced(training.rows.size(), sample_size),
                                         [&](std::size_t r) { return training.rows[r]; });
    UnaryModels models;
    std::vector<std::vector<int>> occurrences;
    std::vector<Differences> columns;
    for (const auto& features : combinations.alone) {
        for (const std::optional<std::size_t> feature : features) {
            if (!feature || !models.word_of.emplace(*feature, columns.size()).second) continue;
            const std::vector<int> counts = counts_of(combinations.all[*feature].candidate, chains);
            occurrences.push_back(mapped(designs, [&](std::size_t d) { return counts[d]; }));
            columns.push_back(column_of(counts, rows));
        }
    }
    parallel_for(2, [&](std::size_t job) {
        if (job == 0) models.coefficients = topic_coefficients(occurrences, topics, seed);
        if (job == 1) models.importances = boosted_importances(columns, rows);
    });
    return models;
}

/// 1 / (1 + the steps between the entities that two chains describe). A link is no step, because
/// what an entity links to describes that entity.
double relevance_of(const Condition& a, const Condition& b) {
    const auto [rest_a, rest_b] = std::ranges::mismatch(a.path, b.path);
    const auto is_step = [](const Step& step) { return step.move != Step::Move::link; };
    const auto steps =
        std::count_if(rest_a, a.path.end(), is_step) + std::count_if(rest_b, b.path.end(), is_step);
    return 1 / (1 + static_cast<double>(steps));
}

/// The words' mean coefficient in the topic where that is highest.
double lda_score_of(std::span<const std::size_t> words, const UnaryModels& models) {
    if (words.empty()) return 0;
    std::vector<double> means(models.coefficients.front().size());
    for (const std::size_t word : words)
        kernels::add_scaled(means, 1 / static_cast<double>(words.size()), models.coefficients[word]);
    return std::ranges::max(means);
}

/// The least importance among the words, over the greatest.
double dominance_of(std::span<const std::size_t> words, const UnaryModels& models) {
    if (words.empty()) return 0;
    const auto [least, most] =
        std::ranges::minmax(mapped(words, [&](std::size_t word) { return models.importances[word]; }));
    return most > 0 ? least / most : 0;
}

Metrics metrics_of(const Combination& feature, const Combinations& combinations,
                   std::span<const Chains> chains, const UnaryModels& models) {
    double relevance = 1;
    double lda = 1;
    double dominance = 1;
    if (feature.components.size() > 1) {
        const std::vector<Condition>& conditions = chains[feature.candidate.subject].conditions;
        std::vector<std::size_t> words;
        for (const std::uint32_t chain : feature.components) {
            relevance =
                std::min(relevance, relevance_of(conditions[feature.components.front()], conditions[chain]));
            // A component that never separates a pair, such as a task, is in neither model.
            if (const auto alone = combinations.alone[feature.candidate.subject][chain])
                words.push_back(models.word_of.at(*alone));
        }
        lda = lda_score_of(words, models);
        dominance = dominance_of(words, models);
    }
    const auto [fewer, more] = std::minmax(feature.in_better, feature.in_worse);
    return {relevance,
            lda,
            -length_of(feature.candidate, chains),
            dominance,
            std::log1p(feature.designs),
            std::log1p(feature.differing_rows),
            std::log1p(more - fewer),
            std::log((more + 1.0) / (fewer + 1.0))};
}

} // namespace

std::vector<Metrics> estimate_metrics(const Combinations& combinations, std::span<const Chains> chains,
                                      const Training& training, std::size_t topics, std::uint64_t seed) {
    const UnaryModels models = model_unary_features(combinations, chains, training, topics, seed);
    return parallel_map(combinations.all.size(), [&](std::size_t f) {
        return metrics_of(combinations.all[f], combinations, chains, models);
    });
}

std::vector<Metrics> normalised(std::vector<Metrics> metrics) {
    for (std::size_t m = 0; m < metric_names.size() && !metrics.empty(); ++m) {
        const auto [lowest, highest] =
            std::ranges::minmax(metrics, {}, [&](const Metrics& of) { return of[m]; });
        for (Metrics& of : metrics)
            of[m] = highest[m] > lowest[m] ? (of[m] - lowest[m]) / (highest[m] - lowest[m]) : 1;
    }
    return metrics;
}

std::vector<RankedFeature> rank_features(const Combinations& combinations, std::span<const Metrics> metrics,
                                         const std::vector<Metric>& ablated) {
    const std::vector<double> scores = mapped(metrics, [&](const Metrics& of) {
        double sum = 0;
        for (std::size_t m = 0; m < of.size(); ++m)
            sum += contains(ablated, static_cast<Metric>(m)) ? 0 : of[m];
        return sum;
    });
    std::vector<std::size_t> by_score = indices(scores.size());
    std::ranges::stable_sort(by_score, std::greater{}, [&](std::size_t f) { return scores[f]; });

    std::vector<RankedFeature> ranking;
    std::vector<bool> placed(scores.size());
    for (const std::size_t f : by_score) {
        const auto place = [&](std::size_t feature) {
            if (!placed[feature]) ranking.push_back({feature, scores[f]});
            placed[feature] = true;
        };
        const Combination& feature = combinations.all[f];
        for (const std::uint32_t chain : feature.components) {
            const auto alone = combinations.alone[feature.candidate.subject][chain];
            if (alone && feature.components.size() > 1) place(*alone);
        }
        place(f);
    }
    return ranking;
}

} // namespace chartlore
