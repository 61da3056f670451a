#include "cli/learning_commands.hpp"
#include "evaluate/results.hpp"
#include "report/page.hpp"
#include "rules/load.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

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

} // namespace

void run(const EvalCommand& command, Console& console) {
    const Observer& observer = console.observer();
    TrialOptions options{command.options, command.splits, command.leave_out, command.repeats};
    if (command.against) options.against = load_knowledge_base(*command.against, observer);
    options.keep_weights = command.keep_weights;
    web::check_page_destination(command.page, command.force);
    const Inputs inputs{command.corpus, observer};
    const TrialResult result = run_trial(inputs.dataset, options, observer);
    if (command.page)
        web::save_page(web::page_of("evaluation", trial_json(result)), *command.page, command.force);
    command.json ? console.json(trial_json(result))
                 : print_result(result.ours, result.theirs, command, console);
}

} // namespace chartlore::cli
