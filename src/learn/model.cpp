#include "learn/model.hpp"

#include "learn/greedy/greedy.hpp"
#include "learn/tally.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cmath>

namespace chartlore {
namespace {

/// The base's rules, by whether some training pair differs in them.
struct BaseRules {
    std::vector<std::size_t> tested;
    std::vector<std::vector<int>> counts; ///< Of the tested ones.
    std::vector<std::size_t> untested;
};

BaseRules base_rules_of(const Dataset& dataset, const Sample& sample) {
    BaseRules base;
    for (std::size_t r = 0; r < dataset.base.rules.size(); ++r) {
        std::vector<int> counts =
            mapped(sample.designs, [&](DesignId id) { return dataset.designs[index_of(id)].base_counts[r]; });
        if (column_of(counts, sample.training.rows).nonzero.empty()) {
            base.untested.push_back(r);
        } else {
            base.tested.push_back(r);
            base.counts.push_back(std::move(counts));
        }
    }
    return base;
}

Selection select(const SelectionTask& task, const TrainOptions& options, Trace* trace) {
    if (task.training.rows.empty()) return {.stopped_because = "no pair has two different designs"};
    if (options.method == Method::greedy) return select_greedily(task);
    if (options.method == Method::paper) return select_as_paper(task, options.paper, trace);
    const auto inherit = [&](std::size_t i) {
        return SelectedRule{.inherited = i, .counts = task.inherited[i]};
    };
    return {.rules = mapped(indices(task.inherited.size()), inherit),
            .stopped_because = "only the weights were to be learned"};
}

/// Saved weights are clamped to this, which fits the 32 bits of clingo's integers.
constexpr double max_saved_weight = 1e9;

int rounded(double weight) {
    return static_cast<int>(std::lround(std::clamp(weight, -max_saved_weight, max_saved_weight)));
}

double weighted_sum(const Differences& column, std::span<const Row> rows) {
    double sum = 0;
    for (const std::uint32_t r : column.nonzero) sum += rows[r].weight * column.values[r];
    return sum;
}

/// Fits the weights on all rows. Rules whose weight rounds to nothing go, as do the weakest of too many.
std::vector<WeightedRule> fit_weights(const Selection& selection, const Training& training,
                                      std::size_t max_rules, bool penalties_only) {
    const std::vector<double> costs = costs_of(training.rows, selection.regularisation);
    const auto columns = mapped(
        selection.rules, [&](const SelectedRule& rule) { return column_of(rule.counts, training.rows); });
    Svm svm{costs, addresses_of(columns)};
    const auto weight_at = [&](std::size_t i) {
        const int weight = rounded(weight_scale * svm.weights()[i]);
        return penalties_only ? std::max(weight, 0) : weight;
    };
    const auto loss_without = [&](std::size_t i) { return weight_at(i) == 0 ? 0 : svm.loss_without(i); };
    std::vector<std::size_t> kept = indices(columns.size());
    while (!kept.empty()) {
        const std::size_t weakest = std::ranges::min(indices(kept.size()), {}, loss_without);
        if (weight_at(weakest) != 0 && kept.size() <= max_rules) break;
        svm.remove(std::array{weakest});
        kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(weakest));
    }
    return mapped(indices(kept.size()), [&](std::size_t i) {
        const SelectedRule& rule = selection.rules[kept[i]];
        const double strength = weighted_sum(columns[kept[i]], training.rows) * weight_at(i);
        return WeightedRule{rule.inherited, rule.feature, weight_at(i), strength};
    });
}

/// A corpus that is silent on a rule is no reason to forget it. Its weight is scaled as the tested ones were
/// on average.
void keep_untested(std::vector<WeightedRule>& rules, std::vector<std::size_t> untested,
                   const KnowledgeBase& base, std::size_t max_rules) {
    const auto old_size = [&](std::size_t r) { return std::abs(static_cast<double>(base.rules[r].weight)); };
    double before = 0;
    double after = 0;
    for (const WeightedRule& rule : rules) {
        if (!rule.inherited) continue;
        before += old_size(*rule.inherited);
        after += std::abs(rule.weight);
    }
    const double scale = before > 0 ? after / before : 1;
    std::ranges::stable_sort(untested, std::greater{}, old_size);
    for (const std::size_t r : untested) {
        const int old = base.rules[r].weight;
        if (old == 0 || rules.size() >= max_rules) break;
        const int size = std::max(1, rounded(old_size(r) * scale));
        rules.push_back({.inherited = r, .weight = old < 0 ? -size : size, .is_tested = false});
    }
}

} // namespace

Model train(const Dataset& dataset, std::span<const std::size_t> pairs, const TrainOptions& options,
            const Observer& observer, Trace* trace) {
    const Sample sample = sample_of(dataset, pairs, options.balance_sources);
    const BaseRules base = base_rules_of(dataset, sample);
    const std::size_t own_limit = options.method == Method::paper ? paper_max_rules : greedy_max_rules;
    const std::size_t max_rules = options.max_rules.value_or(own_limit + base.tested.size());

    const Selection selection = select({sample.training, dataset.domain, base.counts, max_rules, options.seed,
                                        observer, options.penalties_only},
                                       options, trace);
    std::vector<WeightedRule> rules =
        fit_weights(selection, sample.training, max_rules, options.penalties_only);
    for (WeightedRule& rule : rules) {
        if (rule.inherited) rule.inherited = base.tested[*rule.inherited];
    }
    if (options.keep_untested)
        keep_untested(rules, base.untested, dataset.base, options.max_rules.value_or(SIZE_MAX));
    if (options.penalties_only)
        std::erase_if(rules, [](const WeightedRule& rule) { return rule.weight < 0; });
    std::ranges::stable_sort(rules, std::greater{}, &WeightedRule::strength);
    return {std::move(rules), selection.regularisation,  selection.candidates,
            selection.trials, selection.stopped_because, selection.curve};
}

int count_in(const Design& design, const WeightedRule& rule) {
    return rule.inherited ? design.base_counts[*rule.inherited] : count_in(design.profile, rule.feature);
}

std::vector<double> credits_of(const Model& model, const Dataset& dataset,
                               std::span<const std::size_t> pairs) {
    const auto cost = [&](DesignId id) {
        std::int64_t sum = 0;
        for (const WeightedRule& rule : model.rules)
            sum += std::int64_t{rule.weight} * count_in(dataset.designs[index_of(id)], rule);
        return sum;
    };
    return parallel_map(pairs.size(), [&](std::size_t i) {
        return credit_for(
            static_cast<double>(cost(dataset.worse(pairs[i])) - cost(dataset.better(pairs[i]))));
    });
}

std::optional<double> accuracy_of(const Model& model, const Dataset& dataset,
                                  std::span<const std::size_t> pairs) {
    const std::vector<double> credits = credits_of(model, dataset, pairs);
    Tally tally;
    for (std::size_t i = 0; i < pairs.size(); ++i)
        tally.add(credits[i], dataset.corpus->pairs[pairs[i]].weight);
    return tally.accuracy();
}

} // namespace chartlore
