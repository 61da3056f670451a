#include "cli/learning_commands.hpp"
#include "kb/load.hpp"
#include "learn/evaluate.hpp"
#include "support/error.hpp"
#include "support/json.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

std::vector<Split> splits_for(const EvalCommand& command, const Dataset& dataset) {
    if (command.splits) return read_splits(*command.splits, *dataset.corpus);
    if (command.leave_out) {
        std::vector<Split> splits =
            source_splits(*dataset.corpus, dataset.families,
                          command.leave_out == "seed" ? &RankedPair::seed : &RankedPair::source);
        if (splits.size() < 2)
            throw InputError{"all pairs have the same " + *command.leave_out,
                             fmt::format(R"(give each pair a "{}", or use --repeats)", *command.leave_out)};
        return splits;
    }
    return mapped(indices(command.repeats), [&](std::size_t repeat) {
        return stratified_split(*dataset.corpus, dataset.families, command.options.holdout,
                                mix(command.options.train.seed, repeat));
    });
}

/// The other knowledge base on the same splits. Its weights are relearned as Draco learns them.
Evaluation evaluate_other(const KnowledgeBase& other, const EvalCommand& command, const Corpus& corpus,
                          std::span<const Split> splits, const Observer& observer) {
    const Dataset dataset = prepare(corpus, std::nullopt, other, observer);
    if (command.keep_weights) return summarise(score_base(dataset, splits));
    const TrainOptions options{.method = Method::weights, .keep_untested = false};
    return summarise(score_splits(dataset, splits, options, observer));
}

Json estimate_json(const Estimate& estimate) {
    return {
        {"accuracy", estimate.value}, {"interval", {estimate.low, estimate.high}}, {"pairs", estimate.pairs}};
}

Json evaluation_json(const Evaluation& evaluation, std::span<const Split> splits) {
    Json json = estimate_json(evaluation.accuracy);
    json["splits"] = splits.size();
    json["rules"] = evaluation.mean_rules;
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

std::string interval_text(const Estimate& estimate) {
    return fmt::format("{:>6}  ({:5.1f} to {:5.1f})", percent(estimate.value), 100 * estimate.low,
                       100 * estimate.high);
}

void print_table(const Evaluation& ours, const std::optional<Evaluation>& theirs, Console& console) {
    const auto row = [&](std::string_view pairs, std::string_view own, std::string_view other,
                         std::string_view source) {
        console.line(fmt::format("{:>7}  {:<26}{:<{}}{}", pairs, own, other, theirs ? 26 : 0, source));
    };
    const auto estimates = [&](const Estimate& own, const Estimate* other, std::string_view source) {
        row(fmt::to_string(fmt::group_digits(own.pairs)), interval_text(own),
            other == nullptr ? "" : interval_text(*other), source);
    };
    row("Tested", "Learned (95% interval)", theirs ? "Against" : "", "Source");
    estimates(ours.accuracy, theirs ? &theirs->accuracy : nullptr, "All");
    if (ours.by_source.size() == 1) return;
    for (const auto& [source, estimate] : ours.by_source)
        estimates(estimate, theirs ? &theirs->by_source.at(source) : nullptr, "  " + source);
}

void print_result(const Evaluation& ours, const std::optional<Evaluation>& theirs, const EvalCommand& command,
                  Console& console) {
    print_table(ours, theirs, console);
    console.line();
    console.line(fmt::format("Holdout accuracy over {}: {}, with {:.0f} rules on average.",
                             counted(ours.splits.size(), "split"), percent(ours.accuracy.value),
                             ours.mean_rules));
    if (!theirs) return;
    console.line(fmt::format("{}, with {} weights: {}, with {:.0f} rules that have a weight.",
                             command.against.value_or("").string(),
                             command.keep_weights ? "its own" : "relearned", percent(theirs->accuracy.value),
                             theirs->mean_rules));
    if (const auto comparison = compare(ours, *theirs)) {
        const Estimate& lead = comparison->difference;
        console.line(fmt::format(
            "Difference: {:+.1f} points ({:+.1f} to {:+.1f}), p = {:.2g} by the corrected paired t-test.",
            100 * lead.value, 100 * lead.low, 100 * lead.high, comparison->p));
    }
}

Json result_json(const Evaluation& ours, const std::optional<Evaluation>& theirs,
                 std::span<const Split> splits) {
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

} // namespace

void run(const EvalCommand& command, Console& console) {
    const Observer& observer = console.observer();
    const auto other =
        command.against ? std::optional{load_knowledge_base(*command.against, observer)} : std::nullopt;
    const Inputs inputs{command.corpus, observer};
    check_learnable(inputs.dataset, command.options.train, observer);
    const std::vector<Split> splits = splits_for(command, inputs.dataset);
    if ((other && !other->origin.empty()) || !inputs.dataset.base.origin.empty()) {
        observer.notice(
            "a learned knowledge base has seen the holdouts if it was learned from these pairs, and then scores too well");
    }

    const Evaluation ours = summarise(score_splits(inputs.dataset, splits, command.options.train, observer));
    std::optional<Evaluation> theirs;
    if (other) theirs = evaluate_other(*other, command, inputs.corpus, splits, observer);
    command.json ? console.json(result_json(ours, theirs, splits))
                 : print_result(ours, theirs, command, console);
}

} // namespace chartlore::cli
