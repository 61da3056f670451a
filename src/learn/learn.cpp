#include "learn/learn.hpp"

#include "chartlore/error.hpp"
#include "corpus/split.hpp"
#include "learn/coverage.hpp"
#include "learn/evidence.hpp"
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

KnowledgeBase render(const Model& model, std::span<const Evidence> evidence, const Dataset& dataset) {
    KnowledgeBase kb{.helpers = dataset.base.helpers, .domain = dataset.domain.json};
    const std::vector<std::string> reserved = reserved_names(dataset);
    for (std::size_t r = 0; r < model.rules.size(); ++r) {
        const WeightedRule& learned = model.rules[r];
        Rule& rule = learned.inherited ? kb.rules.emplace_back(dataset.base.rules[*learned.inherited])
                                       : add_rule(kb, learned.feature, dataset.domain, reserved);
        rule.weight = learned.weight;
        if (learned.is_tested || !rule.evidence) rule.evidence = evidence[r];
    }
    return kb;
}

Revision revision_of(const Model& model, const KnowledgeBase& kb, const KnowledgeBase& base) {
    Revision revision{.dropped = mapped(base.rules, &Rule::name)};
    for (std::size_t r = 0; r < model.rules.size(); ++r) {
        if (std::erase(revision.dropped, kb.rules[r].name) == 0) revision.added.push_back(kb.rules[r].name);
        if (!model.rules[r].is_tested) revision.untested.push_back(kb.rules[r].name);
    }
    return revision;
}

} // namespace

Learned learn(const Dataset& dataset, const LearnOptions& options, const Observer& observer) {
    check_learnable(dataset, options.train, observer);
    const std::vector<std::size_t> all_pairs = indices(dataset.corpus->pairs.size());
    const Split split = random_split(dataset.families, options.holdout, options.train.seed);
    std::vector<std::span<const std::size_t>> runs{all_pairs};
    if (!split.holdout.empty()) runs.emplace(runs.begin(), split.training);

    Learned learned{.pairs = all_pairs.size(), .holdout_pairs = split.holdout.size()};
    learned.traces.resize(options.trace ? runs.size() : 0);
    const std::vector<Model> models = parallel_map(runs.size(), [&](std::size_t run) {
        return train(dataset, runs[run], options.train, observer,
                     options.trace ? &learned.traces[run] : nullptr);
    });
    const Model& model = models.back();

    observer.progress("Weighing the evidence", 0, 0);
    learned.kb = render(model, gather_evidence(model, dataset, options.train), dataset);
    learned.revision = revision_of(model, learned.kb, dataset.base);
    learned.candidates = model.candidates;
    learned.stopped_because = model.stopped_because;
    for (const Model& run : models) learned.trials += run.trials;
    learned.train_accuracy = accuracy_of(model, dataset, all_pairs).value_or(0.5);
    learned.holdout_accuracy = accuracy_of(models.front(), dataset, split.holdout);
    if (learned.holdout_accuracy) learned.holdout = summarise({score_of(models.front(), dataset, split)});
    learned.model = model;
    if (options.holdout > 0 && !learned.holdout_accuracy)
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
    if (options.method == Method::weights && dataset.base.rules.empty()) {
        throw InputError{"there are no rules to learn weights for",
                         "name a knowledge base with " + option("base")};
    }
    if (dataset.base.entangled) {
        throw InputError{"a rule of the base reads preference/2, so dropping one rule could change another",
                         "move what the rules share into a helper predicate"};
    }
}

} // namespace chartlore
