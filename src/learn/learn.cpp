#include "learn/learn.hpp"

#include "chartlore/error.hpp"
#include "corpus/split.hpp"
#include "learn/coverage.hpp"
#include "learn/evidence.hpp"
#include "learn/exceptions.hpp"
#include "rules/render.hpp"
#include "support/option.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// Names that a new rule must not have: the base's, and those whose weight constant, such as
/// `font_weight`, is also a word in the charts, which clingo would replace with the number.
std::vector<std::string> reserved_names(const Dataset& dataset) {
    std::set<std::string> names;
    const auto reserve = [&](Term term) {
        if (term.asp().ends_with("_weight")) names.insert(term.asp().substr(0, term.asp().rfind('_')));
    };
    for (const Chart& chart : dataset.corpus->charts) {
        for (const Entity& entity : chart.entities) {
            for (const auto& [key, value] : entity.attributes) {
                for (const Term& term : {entity.kind, key, value}) reserve(term);
                std::ranges::for_each(key.parts(), reserve);
            }
        }
    }
    for (const Rule& rule : dataset.base.rules) names.insert(rule.name);
    return {names.begin(), names.end()};
}

/// All that a rule rested on before the latest pairs.
std::optional<Evidence> earlier_evidence(const Rule& rule) {
    if (!rule.inherited || !rule.evidence) return rule.inherited ? rule.inherited : rule.evidence;
    Evidence all = *rule.inherited;
    const auto add = [](Votes& sum, const Votes& more) {
        sum.pairs_for += more.pairs_for;
        sum.pairs_against += more.pairs_against;
    };
    add(all.votes, rule.evidence->votes);
    for (const auto& [source, votes] : rule.evidence->by_source) add(all.by_source[source], votes);
    all.charts += rule.evidence->charts;
    return all;
}

KnowledgeBase render(const Model& model, const Dataset& dataset, const TrainOptions& options) {
    const Prior prior = prior_of(dataset, options);
    KnowledgeBase kb{.helpers = dataset.base.helpers,
                     .domain = dataset.domain.json,
                     .margin = static_cast<int>(prior.margin),
                     .seen = record_of_pairs(dataset.base, *dataset.corpus)};
    const std::vector<std::string> reserved = reserved_names(dataset);
    const std::vector<Evidence> evidence = gather_evidence(model, dataset, options);
    for (std::size_t r = 0; r < model.rules.size(); ++r) {
        const WeightedRule& learned = model.rules[r];
        Rule& rule = learned.inherited ? kb.rules.emplace_back(dataset.base.rules[*learned.inherited])
                                       : add_rule(kb, learned.feature, dataset.domain, reserved);
        rule.inherited = earlier_evidence(rule);
        rule.evidence = evidence[r];
        rule.weight = learned.weight;
        rule.revised_by = prior.is_revised ? rule.revised_by + learned.change : 0;
    }
    mark_exceptions(kb, model, dataset);
    return kb;
}

/// The pairs of one table or author tend to be right or wrong together, so the interval goes by groups.
Evaluation holdout_of(const Model& model, const Dataset& dataset, const Split& split, const Groups& groups) {
    Evaluation holdout = summarise({score_of(model, dataset, split)});
    if (groups.by == "pair") return holdout;
    std::map<std::uint64_t, Split> by_group;
    for (const std::size_t p : split.holdout) by_group[groups.ids[p]].holdout.push_back(p);
    const std::vector<Tally> tallies =
        mapped(by_group, [&](const auto& entry) { return score_of(model, dataset, entry.second).overall; });
    const Estimate wider = tallies.size() < 2 ? Estimate{.low = 0, .high = 1} : estimate_accuracy(tallies, 0);
    holdout.accuracy.low = std::min(holdout.accuracy.low, wider.low);
    holdout.accuracy.high = std::max(holdout.accuracy.high, wider.high);
    return holdout;
}

} // namespace

Learned learn(const Dataset& dataset, const LearnOptions& options, const Observer& observer) {
    check_learnable(dataset, options.train, observer);
    const std::vector<std::size_t> all_pairs = indices(dataset.corpus->pairs.size());
    const Groups groups = groups_of(*dataset.corpus, dataset.families, all_pairs);
    // The pairs of one example all have the same better chart, so some of them are no test of the rest.
    const bool is_one_example =
        groups.by == "pair" && std::ranges::all_of(dataset.corpus->pairs, &RankedPair::is_inferred);
    std::vector<Split> splits{
        grouped_split(dataset.families, groups, is_one_example ? 0 : options.holdout, options.train.seed)};
    const bool had_holdout = !splits.front().holdout.empty();
    leave_out_seen(splits, dataset.base, *dataset.corpus, observer);
    const Split& split = splits.front();
    std::vector<std::span<const std::size_t>> runs{all_pairs};
    if (!split.holdout.empty()) runs.emplace(runs.begin(), split.training);

    Learned learned{.pairs = all_pairs.size(),
                    .holdout_pairs = split.holdout.size(),
                    .holdout_by = std::string{groups.by}};
    learned.traces.resize(options.trace ? runs.size() : 0);
    const std::vector<Model> models = parallel_map(runs.size(), [&](std::size_t run) {
        return train(dataset, runs[run], options.train, observer,
                     options.trace ? &learned.traces[run] : nullptr);
    });
    const Model& model = models.back();

    observer.progress("Weighing the evidence", 0, 0);
    learned.kb = render(model, dataset, options.train);
    learned.revision = revision_of(model, learned.kb, dataset);
    learned.candidates = model.candidates;
    learned.stopped_because = model.stopped_because;
    for (const Model& run : models) learned.trials += run.trials;
    learned.train_accuracy = accuracy_of(model, dataset, all_pairs).value_or(0.5);
    learned.holdout_accuracy = accuracy_of(models.front(), dataset, split.holdout);
    if (learned.holdout_accuracy) learned.holdout = holdout_of(models.front(), dataset, split, groups);
    learned.model = model;
    if (options.holdout > 0 && !had_holdout)
        observer.notice("there are too few distinct pairs to hold any out");
    return learned;
}

void check_learnable(const Dataset& dataset, const TrainOptions& options, const Observer& observer) {
    for (const auto& [found, meant, is_corrected] : misspellings_of(dataset)) {
        if (!is_corrected)
            observer.notice(
                fmt::format("\"{}\" is learned as written, but may be a slip for \"{}\"", found, meant));
    }
    const auto teaches = [&](std::size_t p) {
        return dataset.corpus->pairs[p].weight > 0 && dataset.better(p) != dataset.worse(p);
    };
    if (std::ranges::none_of(indices(dataset.corpus->pairs.size()), teaches)) {
        throw InputError{"no pair with a weight above 0 has charts that differ in more than names",
                         "give pairs whose charts differ in design"};
    }
    if (options.method == Method::weights && !dataset.has_base()) {
        throw InputError{"there are no rules to learn weights for",
                         "name a knowledge base with " + option("base")};
    }
    if (dataset.base.entangled) {
        throw InputError{"a rule of the base reads preference/2, so dropping one rule could change another",
                         "move what the rules share into a helper predicate"};
    }
}

} // namespace chartlore
