#include "chartlore/engine.hpp"
#include "cli/text/text.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore::cli {
namespace {

void print_rules(const Json& rules, std::size_t shown, Console& console) {
    const std::span strongest =
        std::span{rules.get_ref<const Json::array_t&>()}.first(std::min(shown, rules.size()));
    for (const bool is_penalty : {false, true}) {
        bool has_heading = false;
        for (const Json& rule : strongest) {
            if ((rule["weight"] > 0) != is_penalty) continue;
            if (!std::exchange(has_heading, true)) {
                console.line();
                console.line(fmt::format("{:<8}for against", is_penalty ? "Avoid" : "Prefer"));
            }
            const Json evidence = rule.value("evidence", Json::object());
            console.line(fmt::format("{:>+5} {:>5} {:>7}  {}", rule["weight"].get<int>(),
                                     evidence.value("pairs_for", 0), evidence.value("pairs_against", 0),
                                     text_of(rule["description"])));
        }
    }
    if (strongest.empty()) return;
    console.line();
    console.line(fmt::format("{} strongest, with the pairs for and against each. A chart costs the sum of",
                             strongest.size() == 1 ? "This is the"
                                                   : fmt::format("These are the {}", strongest.size())));
    console.line("the weights of all that it has, and lower is better.");
}

void print_revision(const Json& summary, Console& console) {
    for (const auto& [heading, key] : {std::pair{"Added", "added"},
                                       {"Dropped", "dropped"},
                                       {"Kept, though no pair tests them", "untested"}}) {
        const std::vector<std::string> names = summary[key];
        console.line();
        console.line(fmt::format("{} ({}): {}", heading, names.size(), fmt::join(names, ", ")));
    }
}

std::string interval_text(const Json& estimate) {
    return fmt::format("{:>6}  ({:5.1f} to {:5.1f})", percent(estimate["accuracy"]),
                       100 * estimate["interval"][0].get<double>(),
                       100 * estimate["interval"][1].get<double>());
}

void print_accuracies(const Json& ours, const Json& theirs, Console& console) {
    const auto row = [&](std::string_view pairs, std::string_view own, std::string_view other,
                         std::string_view source) {
        console.line(
            fmt::format("{:>7}  {:<26}{:<{}}{}", pairs, own, other, theirs.is_null() ? 0 : 26, source));
    };
    const auto estimates = [&](const Json& own, const Json& other, std::string_view source) {
        row(fmt::to_string(fmt::group_digits(own["pairs"].get<std::size_t>())), interval_text(own),
            other.is_null() ? "" : interval_text(other), source);
    };
    row("Tested", "Learned (95% interval)", theirs.is_null() ? "" : "Against", "Source");
    estimates(ours, theirs, "All");
    if (member(ours, "by_source").size() == 1) return;
    for (const auto& [source, estimate] : member(ours, "by_source").items())
        estimates(estimate, member(member(theirs, "by_source"), source), "  " + source);
}

} // namespace

void print_learn(const Json& options, const Result& result, Console& console) {
    const Json& summary = result.json;
    console.line(fmt::format("Learned {} from {} (domain: {}) and saved them in {}",
                             counted(summary["rules"], "rule"), counted(summary["pairs"], "pair"),
                             text_of(summary["domain"]), text_of(options["output"])));
    print_rules(manifest_of(result.knowledge_base)["rules"], options["show"], console);
    if (summary.contains("added")) print_revision(summary, console);
    console.line();
    console.line(fmt::format("Selection weighed {} and stopped: {}.",
                             counted(summary["candidates"], "candidate"),
                             text_of(summary["stopped_because"])));
    console.line(fmt::format("Training accuracy: {}", percent(summary["train_accuracy"])));
    if (summary["holdout_accuracy"].is_null()) return;
    console.line(fmt::format("Holdout accuracy:  {} on {}, by rules learned without them",
                             percent(summary["holdout_accuracy"]),
                             counted(summary["holdout_pairs"], "pair")));
}

void print_eval(const Json& options, const Result& result, Console& console) {
    const Json& ours = result.json;
    const Json& theirs = member(ours, "against");
    print_accuracies(ours, theirs, console);
    console.line();
    console.line(fmt::format("Holdout accuracy over {}: {}, with {:.0f} rules on average.",
                             counted(ours["splits"], "split"), percent(ours["accuracy"]),
                             ours["rules"].get<double>()));
    if (theirs.is_null()) return;
    console.line(fmt::format("{}, with {} weights: {}, with {:.0f} rules that have a weight.",
                             text_of(options["against"]),
                             options.value("keep_weights", false) ? "its own" : "relearned",
                             percent(theirs["accuracy"]), theirs["rules"].get<double>()));
    const Json& lead = member(ours, "difference");
    if (lead.is_null()) return;
    const auto points = [](const Json& share) { return 100 * share.get<double>(); };
    console.line(fmt::format(
        "Difference: {:+.1f} points ({:+.1f} to {:+.1f}), p = {:.2g} by the corrected paired t-test.",
        points(lead["mean"]), points(lead["interval"][0]), points(lead["interval"][1]),
        lead["p"].get<double>()));
}

void print_label(const Json& /*options*/, const Result& result, Console& console) {
    console.line(fmt::format("Open {} to judge the pairs. Each answer is saved in {}. Ctrl-C stops.",
                             text_of(result.json["address"]), text_of(result.json["labels"])));
}

} // namespace chartlore::cli
