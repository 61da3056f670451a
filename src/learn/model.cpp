#include "learn/model.hpp"

#include "learn/anchors.hpp"
#include "learn/greedy/greedy.hpp"
#include "learn/tally.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cmath>

namespace chartlore {
namespace {

/// The base's rules that learning may change, by whether some training pair differs in them.
struct BaseRules {
    std::vector<std::size_t> tested;
    std::vector<std::vector<int>> counts; ///< Of the tested ones.
    std::vector<std::size_t> untested;
};

BaseRules base_rules_of(const Dataset& dataset, const Sample& sample, const Prior& prior) {
    BaseRules base;
    for (std::size_t r = 0; r < dataset.base.rules.size(); ++r) {
        const Rule& rule = dataset.base.rules[r];
        if (rule.is_written || (prior.is_revised && prior.weights[r] != rule.weight)) continue;
        std::vector<int> counts =
            mapped(sample.designs, [&](const Design* design) { return design->base_counts[r]; });
        if (column_of(counts, sample.training.judged_rows()).nonzero.empty()) {
            base.untested.push_back(r);
        } else {
            base.tested.push_back(r);
            base.counts.push_back(std::move(counts));
        }
    }
    return base;
}

std::size_t count_kept(const Prior& prior) {
    return static_cast<std::size_t>(
        std::ranges::count_if(prior.weights, [](int weight) { return weight != 0; }));
}

/// The limit that a selector is given; see `SelectionTask::max_rules`.
std::size_t limit_of(const TrainOptions& options, const Prior& prior, const BaseRules& base) {
    if (options.max_rules) return *options.max_rules - std::min(*options.max_rules, count_kept(prior));
    if (options.method != Method::greedy) return paper_max_rules + base.tested.size();
    return options.long_list ? long_list_max_rules : greedy_max_rules;
}

Selection select(const SelectionTask& task, const TrainOptions& options, Trace* trace) {
    if (task.training.rows.empty()) return {.stopped_because = "no pair has two different designs"};
    if (task.revises && std::ranges::all_of(task.training.rows, [](const Row& row) { return row.lead > 0; }))
        return {.stopped_because = "the base ranks every pair rightly"};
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

/// Fits the selected rules' changes to the prior on all rows. Those that round to nothing go, as do the
/// weakest of too many.
std::vector<WeightedRule> fit_changes(const Selection& selection, const Sample& sample, double margin,
                                      std::size_t most, bool penalties_only) {
    const std::vector<Row>& rows = sample.training.rows;
    const std::vector<double> costs = costs_of(rows, selection.regularisation);
    const auto columns =
        mapped(selection.rules, [&](const SelectedRule& rule) { return column_of(rule.counts, rows); });
    Svm svm{costs, addresses_of(columns), sample.offsets};
    const auto change_at = [&](std::size_t i) {
        const int change = rounded(margin * svm.weights()[i]);
        return penalties_only ? std::max(change, 0) : change;
    };
    const auto loss_without = [&](std::size_t i) { return change_at(i) == 0 ? 0 : svm.loss_without(i); };
    std::vector<std::size_t> kept = indices(columns.size());
    while (!kept.empty()) {
        const std::size_t weakest = std::ranges::min(indices(kept.size()), {}, loss_without);
        if (change_at(weakest) != 0 && kept.size() <= most) break;
        svm.remove(std::array{weakest});
        kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(weakest));
    }
    return mapped(indices(kept.size()), [&](std::size_t i) {
        const SelectedRule& rule = selection.rules[kept[i]];
        double lead = 0;
        for (const std::uint32_t r : columns[kept[i]].nonzero)
            lead += rows[r].weight * columns[kept[i]].values[r];
        return WeightedRule{rule.inherited, rule.feature, change_at(i), change_at(i), lead * change_at(i)};
    });
}

/// Adds the prior's weights to `rules`, with the rules that nothing has changed.
void add_prior(std::vector<WeightedRule>& rules, const Prior& prior, const BaseRules& base) {
    for (std::size_t r = 0; r < prior.weights.size(); ++r) {
        auto rule = std::ranges::find(rules, r, &WeightedRule::inherited);
        if (rule == rules.end())
            rule = rules.insert(rule, {.inherited = r, .is_tested = !contains(base.untested, r)});
        rule->weight = rounded(static_cast<double>(rule->weight) + prior.weights[r]);
    }
    std::erase_if(rules, [](const WeightedRule& rule) { return rule.weight == 0; });
}

/// Where weights are learned afresh, a corpus that is silent on a rule is still no reason to forget it. Its
/// weight is scaled as the tested ones were on average.
void keep_untested(std::vector<WeightedRule>& rules, std::vector<std::size_t> untested,
                   const KnowledgeBase& base, std::size_t max_rules) {
    const auto old_size = [&](std::size_t r) { return std::abs(static_cast<double>(base.rules[r].weight)); };
    double before = 0;
    double after = 0;
    for (const WeightedRule& rule : rules) {
        if (!rule.inherited || rule.change == 0) continue;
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

Model train_once(const Dataset& dataset, std::span<const std::size_t> pairs, const TrainOptions& options,
                 bool is_draft, const Observer& observer, Trace* trace) {
    const Prior prior = prior_of(dataset, options);
    const Sample sample = sample_of(dataset, pairs, options.weighing, prior);
    const BaseRules base = base_rules_of(dataset, sample, prior);
    const std::size_t limit = limit_of(options, prior, base);

    const Selection selection =
        select({sample.training, dataset.domain, base.counts, limit, options.seed, observer,
                options.penalties_only, options.long_list, is_draft, prior.is_revised, sample.offsets},
               options, trace);
    std::vector<WeightedRule> rules = fit_changes(
        selection, sample, prior.margin, prior.is_revised ? SIZE_MAX : limit, options.penalties_only);
    for (WeightedRule& rule : rules) {
        if (rule.inherited) rule.inherited = base.tested[*rule.inherited];
    }
    add_prior(rules, prior, base);
    if (options.method == Method::paper)
        keep_untested(rules, base.untested, dataset.base, options.max_rules.value_or(SIZE_MAX));
    if (options.penalties_only)
        std::erase_if(rules, [&](const WeightedRule& rule) {
            return rule.weight < 0 && !(rule.inherited && dataset.base.rules[*rule.inherited].is_written);
        });
    std::ranges::stable_sort(rules, std::greater{}, [](const WeightedRule& rule) {
        return std::pair{rule.change != 0, rule.strength};
    });
    return {std::move(rules),          selection.regularisation, selection.candidates, selection.trials,
            selection.stopped_because, selection.curve,          options.weighing};
}

/// Drafts that are made to find the alternatives that rival each example.
constexpr std::size_t drafts = 4;

/// An alternative whose lead over another is this many margins counts e times as much.
constexpr double rivalry_scale = 0.3;

/// An example is only first if it beats every alternative, but most are easy to beat, and their mass would
/// take up all the rules. So each example's weight is shared out again: a part by the softmax of the draft's
/// costs.
void emphasise_rivals(std::vector<double>& emphasis, const Model& draft, double part, const Dataset& dataset,
                      std::span<const std::size_t> pairs, double margin) {
    const std::vector<RankedPair>& all = dataset.corpus->pairs;
    const std::vector<std::int64_t> leads = leads_of(draft, dataset, pairs);
    std::map<std::string_view, std::vector<std::size_t>> by_example;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (all[pairs[i]].is_inferred && dataset.better(pairs[i]) != dataset.worse(pairs[i]))
            by_example[all[pairs[i]].seed].push_back(i);
    }
    for (const auto& [example, own] : by_example) {
        const std::int64_t least = std::ranges::min(mapped(own, [&](std::size_t i) { return leads[i]; }));
        const auto odds = [&](std::size_t i) {
            return std::exp(static_cast<double>(least - leads[i]) / (margin * rivalry_scale));
        };
        double total_odds = 0;
        double weight = 0;
        for (const std::size_t i : own) {
            total_odds += odds(i);
            weight += all[pairs[i]].weight;
        }
        for (const std::size_t i : own)
            emphasis[pairs[i]] =
                std::lerp(emphasis[pairs[i]], weight * odds(i) / total_odds / all[pairs[i]].weight, part);
    }
}

/// A revision by few judgements is tried this often at most. With more, they leave little to choose.
constexpr std::size_t most_tries = 4;
constexpr std::size_t few_judgements = 500;

bool are_few(const Corpus& corpus, std::span<const std::size_t> pairs) {
    const auto judged =
        std::ranges::count_if(pairs, [&](std::size_t p) { return !corpus.pairs[p].is_inferred; });
    return static_cast<std::size_t>(judged) + corpus.examples.used <= few_judgements;
}

/// Tries again while a revision changes first choices that it should not, each time with anchors against
/// those. Returns the try with the fewest, of those that rank the pairs about as well as the first.
Model train_without_upsets(const Dataset& dataset, std::span<const std::size_t> pairs, TrainOptions options,
                           const Observer& observer) {
    constexpr double tolerance = 0.01;
    Model best;
    double least_accuracy = 0;
    std::size_t fewest = SIZE_MAX;
    for (std::size_t tries = 0; tries < most_tries && fewest > 0; ++tries) {
        Model model = train_once(dataset, pairs, options, false, observer, nullptr);
        const double accuracy = accuracy_of(model, dataset, pairs).value_or(0);
        const std::vector<Upset> upsets =
            upsets_under([&](const Design& design) { return cost_of(model, design); }, dataset, pairs);
        append(options.weighing.upsets, upsets);
        if (tries == 0) least_accuracy = accuracy - tolerance;
        if (upsets.size() >= fewest || accuracy < least_accuracy) continue;
        fewest = upsets.size();
        best = std::move(model);
    }
    return best;
}

} // namespace

Prior prior_of(const Dataset& dataset, const TrainOptions& options) {
    const std::vector<Rule>& rules = dataset.base.rules;
    const bool revises =
        dataset.has_base() && (options.method == Method::greedy || options.method == Method::weights);
    Prior prior{mapped(rules, [&](const Rule& rule) { return revises || rule.is_written ? rule.weight : 0; }),
                static_cast<double>(revises ? dataset.base.margin : usual_margin), revises};
    std::vector<std::size_t> lightest_first = indices(rules.size());
    std::ranges::stable_sort(lightest_first, {}, [&](std::size_t r) {
        return std::pair{rules[r].is_written, std::abs(std::int64_t{rules[r].weight})};
    });
    for (const std::size_t r : lightest_first) {
        if (count_kept(prior) > options.max_rules.value_or(SIZE_MAX)) prior.weights[r] = 0;
    }
    return prior;
}

Model train(const Dataset& dataset, std::span<const std::size_t> pairs, TrainOptions options,
            const Observer& observer, Trace* trace) {
    if (options.method == Method::greedy && dataset.corpus->examples.used > 0) {
        options.weighing.emphasis.assign(dataset.corpus->pairs.size(), 1);
        for (std::size_t draft = 0; draft < drafts; ++draft) {
            observer.progress("Finding each example's rivals", draft, drafts);
            // In the end, each draft has had the same say as the first weights.
            emphasise_rivals(
                options.weighing.emphasis, train_once(dataset, pairs, options, true, {}, nullptr),
                1 / static_cast<double>(draft + 2), dataset, pairs, prior_of(dataset, options).margin);
        }
    }
    if (!dataset.probes.empty() && prior_of(dataset, options).is_revised && are_few(*dataset.corpus, pairs))
        return train_without_upsets(dataset, pairs, options, observer);
    return train_once(dataset, pairs, options, false, observer, trace);
}

int count_in(const Design& design, const WeightedRule& rule) {
    return rule.inherited ? design.base_counts[*rule.inherited] : count_in(design.profile, rule.feature);
}

std::int64_t cost_of(const Model& model, const Design& design) {
    std::int64_t sum = 0;
    for (const WeightedRule& rule : model.rules) sum += std::int64_t{rule.weight} * count_in(design, rule);
    return sum;
}

std::vector<std::int64_t> leads_of(const Model& model, const Dataset& dataset,
                                   std::span<const std::size_t> pairs) {
    std::vector<DesignId> ids;
    for (const std::size_t p : pairs) append(ids, std::array{dataset.better(p), dataset.worse(p)});
    sort_unique(ids);
    std::vector<std::int64_t> costs(dataset.designs.size());
    parallel_for(ids.size(), [&](std::size_t i) {
        costs[index_of(ids[i])] = cost_of(model, dataset.designs[index_of(ids[i])]);
    });
    return mapped(pairs, [&](std::size_t p) {
        return costs[index_of(dataset.worse(p))] - costs[index_of(dataset.better(p))];
    });
}

std::optional<double> accuracy_of(const Model& model, const Dataset& dataset,
                                  std::span<const std::size_t> pairs) {
    const std::vector<std::int64_t> leads = leads_of(model, dataset, pairs);
    Tally tally;
    for (std::size_t i = 0; i < pairs.size(); ++i)
        tally.add(credit_for(static_cast<double>(leads[i])), dataset.corpus->pairs[pairs[i]].weight);
    return tally.accuracy();
}

} // namespace chartlore
