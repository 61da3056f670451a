#include "evaluate/results.hpp"

#include "support/json.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

Json estimate_json(const Estimate& estimate) {
    return {
        {"accuracy", estimate.value}, {"interval", {estimate.low, estimate.high}}, {"pairs", estimate.pairs}};
}

Json first_json(const Tally& examples) { return {{"share", examples.accuracy()}, {"of", examples.pairs}}; }

Json examples_json(const ExampleCounts& counts, const std::optional<Evaluation>& holdout) {
    return {{"read", counts.read},
            {"unreadable", counts.unreadable},
            {"copies", counts.copies},
            {"used", counts.used},
            {"against_proposals", counts.in_space},
            {"authors", counts.authors},
            {"first", holdout && holdout->examples.pairs > 0 ? first_json(holdout->examples) : Json{}}};
}

Json revision_json(const Revision& revision, const Dataset& dataset) {
    const auto ids = [&](const std::vector<std::size_t>& pairs) {
        return mapped(pairs, [&](std::size_t p) { return dataset.corpus->pairs[p].id; });
    };
    const auto reweighting_json = [](const Revision::Reweighting& change) {
        return Json{{"name", change.name}, {"from", change.from}, {"to", change.to}};
    };
    return {{"added", revision.added},
            {"dropped", revision.dropped},
            {"untested", revision.untested},
            {"reweighted", mapped(revision.reweighted, reweighting_json)},
            {"base_accuracy", revision.base_accuracy},
            {"now_right", ids(revision.now_right)},
            {"now_wrong", ids(revision.now_wrong)}};
}

} // namespace

Json summary_json(const Learned& learned, const Dataset& dataset) {
    Json summary{{"pairs", learned.pairs},
                 {"domain", dataset.domain.name},
                 {"candidates", learned.candidates},
                 {"rules", learned.kb.rules.size()},
                 {"trials", learned.trials},
                 {"stopped_because", learned.stopped_because},
                 {"train_accuracy", learned.train_accuracy},
                 {"holdout_accuracy", learned.holdout_accuracy},
                 {"holdout_pairs", learned.holdout_pairs}};
    if (learned.holdout_accuracy) summary["holdout_by"] = learned.holdout_by;
    if (dataset.corpus->examples.used > 0)
        summary["examples"] = examples_json(dataset.corpus->examples, learned.holdout);
    if (dataset.has_base()) summary.update(revision_json(learned.revision, dataset));
    return summary;
}

Json evaluation_json(const Evaluation& evaluation, std::span<const Split> splits) {
    Json json = estimate_json(evaluation.accuracy);
    json["splits"] = evaluation.splits.size();
    json["rules"] = evaluation.mean_rules;
    if (evaluation.examples.pairs > 0) json["examples_first"] = first_json(evaluation.examples);
    for (const auto& [source, estimate] : evaluation.by_source)
        json["by_source"][source] = estimate_json(estimate);
    for (std::size_t s = 0; s < splits.size(); ++s) {
        const SplitScore& score = evaluation.splits[s];
        Json entry{
            {"accuracy", score.overall.accuracy()}, {"pairs", score.overall.pairs}, {"rules", score.rules}};
        if (!splits[s].name.empty()) entry["left_out"] = splits[s].name;
        json["by_split"].push_back(entry);
    }
    return json;
}

Json trial_json(const TrialResult& result) {
    const auto& [splits, ours, theirs] = result;
    Json json = evaluation_json(ours, splits);
    if (!theirs) return json;
    json["against"] = evaluation_json(*theirs, splits);
    if (const auto comparison = compare(ours, *theirs)) {
        const Estimate& lead = comparison->difference;
        json["difference"] = {
            {"mean", lead.value}, {"interval", {lead.low, lead.high}}, {"p", comparison->p}};
    }
    return json;
}

std::vector<std::string> Findings::ids(const PairList& list) const {
    return mapped(list, [&](std::size_t p) { return dataset.corpus->pairs[p].id; });
}

std::map<std::string, std::size_t> Findings::sources() const {
    std::map<std::string, std::size_t> sizes;
    for (const RankedPair& pair : dataset.corpus->pairs) ++sizes[pair.source];
    return sizes;
}

Json findings_json(const Findings& found) {
    const auto contradiction = [&](const Contradiction& both) {
        return Json{{"one_way", found.ids(both.one_way)}, {"other_way", found.ids(both.other_way)}};
    };
    const auto misspelling = [](const Misspelling& slip) {
        return Json{{"found", slip.found}, {"meant", slip.meant}, {"corrected", slip.is_corrected}};
    };
    Json json{
        {"pairs", found.dataset.corpus->pairs.size()},
        {"designs", found.dataset.designs.size()},
        {"domain", found.dataset.domain.name},
        {"sources", found.sources()},
        {"accuracy_limit", found.pairs.accuracy_limit},
        {"duplicates", mapped(found.pairs.duplicates, [&](const PairList& list) { return found.ids(list); })},
        {"contradictions", mapped(found.pairs.contradictions, contradiction)},
        {"identical_sides", found.ids(found.pairs.identical_sides)},
        {"absent", found.coverage.absent},
        {"constant", found.coverage.constant},
        {"never_contrasted", found.coverage.never_contrasted},
        {"confounded", found.coverage.confounded},
        {"misspellings", mapped(found.coverage.misspellings, misspelling)}};
    if (!found.rules) return json;
    json["kb"] = {{"accuracy", found.rules->accuracy},
                  {"indistinguishable", found.ids(found.rules->indistinguishable)},
                  {"tied", found.ids(found.rules->tied)},
                  {"wrong", found.ids(found.rules->wrong)},
                  {"untested", found.rules->untested}};
    return json;
}

} // namespace chartlore
