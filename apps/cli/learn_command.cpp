#include "cli/learning_commands.hpp"
#include "cli/trace_json.hpp"
#include "evaluate/results.hpp"
#include "report/report.hpp"
#include "rules/save.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore::cli {
namespace {

void print_rules(const KnowledgeBase& kb, std::size_t shown, Console& console) {
    const std::span<const Rule> strongest = std::span{kb.rules}.first(std::min(shown, kb.rules.size()));
    for (const bool is_penalty : {false, true}) {
        bool has_heading = false;
        for (const Rule& rule : strongest) {
            if ((rule.weight > 0) != is_penalty) continue;
            if (!std::exchange(has_heading, true)) {
                console.line();
                console.line(fmt::format("{:<8}for against", is_penalty ? "Avoid" : "Prefer"));
            }
            const Votes votes = rule.evidence.value_or(Evidence{}).votes;
            console.line(fmt::format("{:>+5} {:>5} {:>7}  {}", rule.weight, votes.pairs_for,
                                     votes.pairs_against, rule.description));
        }
    }
    if (strongest.empty()) return;
    console.line();
    console.line(fmt::format(
        "These are the {} strongest, with the pairs for and against each. A chart costs the sum of",
        strongest.size()));
    console.line("the weights of all that it has, and lower is better.");
}

void print_revision(const Revision& revision, Console& console) {
    for (const auto& [heading, names] :
         {std::pair{"Added", &revision.added}, std::pair{"Dropped", &revision.dropped},
          std::pair{"Kept, though no pair tests them", &revision.untested}}) {
        console.line();
        console.line(fmt::format("{} ({}): {}", heading, names->size(), fmt::join(*names, ", ")));
    }
}

void print_summary(const Learned& learned, const LearnCommand& command, const Domain& domain,
                   Console& console) {
    console.line(fmt::format("Learned {} from {} (domain: {}) and saved them in {}",
                             counted(learned.kb.rules.size(), "rule"), counted(learned.pairs, "pair"),
                             domain.name, command.output.string()));
    print_rules(learned.kb, command.shown, console);
    if (command.corpus.base) print_revision(learned.revision, console);
    console.line();
    console.line(fmt::format("Selection weighed {} and stopped: {}.",
                             counted(learned.candidates, "candidate"), learned.stopped_because));
    console.line(fmt::format("Training accuracy: {}", percent(learned.train_accuracy)));
    if (!learned.holdout_accuracy) return;
    console.line(fmt::format("Holdout accuracy:  {} on {}, by rules learned without them",
                             percent(*learned.holdout_accuracy), counted(learned.holdout_pairs, "pair")));
}

} // namespace

void run(const LearnCommand& command, Console& console) {
    check_destination(command.output);
    if (command.trace && !command.force)
        check_replaceable(*command.trace, "trace", [&] { return is_trace(*command.trace); });
    LearnOptions options = command.options;
    options.trace = command.trace.has_value();
    const Inputs inputs{command.corpus, console.observer()};
    Learned learned = learn(inputs.dataset, options, console.observer());

    const Json summary = summary_json(learned, inputs.dataset);
    Json origin = summary;
    origin["arguments"] = command.recipe;
    learned.kb.origin = json_text(origin);
    if (command.trace) replace_file(*command.trace, Json(mapped(learned.traces, trace_json)).dump());
    save_knowledge_base(learned.kb, command.output, console.observer(),
                        command.no_report ? "" : web::report_of(learned, inputs.dataset, console.observer()));
    command.json ? console.json(summary) : print_summary(learned, command, inputs.dataset.domain, console);
}

} // namespace chartlore::cli
