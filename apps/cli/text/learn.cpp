#include "chartlore/engine.hpp"
#include "cli/text/text.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore::cli {
namespace {

/// A rule's title on one line and its sentence on the next, with its exceptions among `rules` beneath it.
void print_rule(const Json& rule, const Json& rules, std::size_t depth, Console& console) {
    const Json evidence = rule.value("evidence", Json::object());
    const std::string indent(2 * depth, ' ');
    const std::string title = rule.value("title", text_of(rule["name"]));
    console.line(fmt::format("{:>+5} {:>5} {:>7}  {}{}{}", rule["weight"].get<int>(),
                             evidence.value("pairs_for", 0), evidence.value("pairs_against", 0), indent,
                             depth == 0 ? "" : "Except: ", title));
    console.line(fmt::format("{:21}{}{}", "", indent, text_of(rule["description"])));
    for (const Json& other : rules) {
        if (member(other, "exception_to") == rule["name"]) print_rule(other, rules, depth + 1, console);
    }
}

const Json& rule_named(const Json& name, const Json& rules) {
    static const Json none;
    const auto found = std::ranges::find_if(rules, [&](const Json& rule) { return rule["name"] == name; });
    return found == rules.end() ? none : *found;
}

/// The first `count`, with the rules that they are exceptions to.
Json strongest_of(const Json& rules, std::size_t count) {
    Json strongest = Json::array();
    for (const Json& rule : rules | std::views::take(count)) {
        for (const Json* next = &rule; !next->is_null() && !contains(strongest, *next);
             next = &rule_named(member(*next, "exception_to"), rules))
            strongest.push_back(*next);
    }
    return strongest;
}

void print_rules(const Json& rules, Console& console) {
    for (const bool is_penalty : {false, true}) {
        bool has_heading = false;
        for (const Json& rule : rules) {
            if ((rule["weight"] > 0) != is_penalty ||
                !rule_named(member(rule, "exception_to"), rules).is_null())
                continue;
            if (!std::exchange(has_heading, true)) {
                console.line();
                console.line(fmt::format("{:<8}for against", is_penalty ? "Avoid" : "Prefer"));
            }
            print_rule(rule, rules, 0, console);
        }
    }
}

void print_strongest(const Json& rules, std::size_t count, Console& console) {
    const Json strongest = strongest_of(rules, count);
    if (strongest.empty()) return;
    print_rules(strongest, console);
    print_terms(strongest, console);
    console.line();
    console.line(fmt::format("{}, with the pairs for and against each. A chart costs the sum of",
                             strongest.size() == rules.size() ? "These are all the rules"
                             : strongest.size() == 1
                                 ? "This is the strongest"
                                 : fmt::format("These are the {} strongest", strongest.size())));
    console.line("the weights of all that it has, and lower is better.");
}

void print_changes(const Json& summary, const Json& rules, std::size_t count, Console& console) {
    Json changed = Json::array();
    for (const Json& rule : rules) {
        const Json& change = rule_named(rule["name"], summary["reweighted"]);
        if (change.is_null() && !contains(summary["added"], rule["name"])) continue;
        changed.push_back(rule);
        changed.back()["title"] =
            fmt::format("{} ({})", rule.value("title", text_of(rule["name"])),
                        change.is_null() ? "new" : fmt::format("was {:+}", change["from"].get<int>()));
    }
    const Json shown = strongest_of(changed, count);
    print_rules(shown, console);
    print_terms(shown, console);
    console.line();
    console.line(fmt::format("Of the base's rules, {} changed weight and {} did not. {} added{}.",
                             summary["reweighted"].size(), rules.size() - changed.size(),
                             counted(summary["added"].size(), "rule") +
                                 (summary["added"].size() == 1 ? " was" : " were"),
                             shown.empty() ? "" : ". The votes above are those of the new pairs"));
    if (const std::vector<std::string> dropped = summary["dropped"]; !dropped.empty())
        console.line(fmt::format("Dropped ({}): {}", dropped.size(), fmt::join(dropped, ", ")));
}

void print_flips(const Json& summary, const Json& flipped, Console& console) {
    console.line();
    console.line(
        fmt::format("The base ranked {} of these pairs rightly.", percent(summary["base_accuracy"])));
    for (const auto& [key, words] : {std::pair{"now_right", "Now right"}, {"now_wrong", "Now wrong"}}) {
        console.line(fmt::format("{}: {}", words, counted(summary[key].size(), "pair")));
        for (const Json& pair : member(flipped, key)) {
            console.line("  " + text_of(pair["id"]) +
                         (pair["better"].is_null() ? ""
                                                   : fmt::format(": [{}] over [{}]", text_of(pair["better"]),
                                                                 text_of(pair["worse"]))));
        }
    }
    const Json& probes = member(summary, "probes");
    if (probes.is_null()) return;
    console.line(fmt::format("The first recommendation changes for {} of {} made-up requests{}",
                             probes["changed"].size(), probes["count"].dump(),
                             probes["changed"].empty() ? "." : ":"));
    for (const Json& change : probes["changed"])
        console.line(fmt::format("  [{}] becomes [{}]", text_of(change["from"]), text_of(change["to"])));
}

void print_examples(const Json& examples, Console& console) {
    const std::size_t idle = examples["read"].get<std::size_t>() - examples["copies"].get<std::size_t>() -
                             examples["used"].get<std::size_t>();
    console.line(fmt::format("Labels are inferred from choices: {}{}{} is taken to beat its alternatives.",
                             examples["used"] > 1 ? "each of " : "", counted(examples["used"], "example"),
                             examples["authors"] > 1 ? " by " + counted(examples["authors"], "author") : ""));
    if (examples["used"] == examples["read"] && examples["unreadable"] == 0) return;
    console.line(fmt::format("Left out: {} as copies, {} with no alternative and {} that cannot be read.",
                             examples["copies"].dump(), idle, examples["unreadable"].dump()));
}

void print_accuracy(const Json& summary, Console& console) {
    console.line(fmt::format("Training accuracy: {}", percent(summary["train_accuracy"])));
    if (summary["holdout_accuracy"].is_null()) return;
    const std::string by = summary["holdout_by"];
    console.line(fmt::format("Holdout accuracy:  {} on {}, by rules learned without {}",
                             percent(summary["holdout_accuracy"]), counted(summary["holdout_pairs"], "pair"),
                             by == "pair" ? "them" : "their " + by + "s"));
    if (const Json& first = member(member(summary, "examples"), "first"); !first.is_null())
        console.line(fmt::format("The chosen chart comes first for {} of {} held out. A tie counts in part.",
                                 percent(first["share"]), counted(first["of"], "example")));
}

} // namespace

void print_terms(const Json& rules, Console& console) {
    std::map<std::string, std::string> terms;
    for (const Json& rule : rules) {
        for (const auto& [term, meaning] : member(rule, "terms").items()) terms[term] = meaning;
    }
    if (!terms.empty()) console.line();
    for (const auto& [term, meaning] : terms) console.line(fmt::format("\"{}\": {}", term, meaning));
}

void print_learn(const Json& options, const Result& result, Console& console) {
    const Json& summary = result.json;
    const Json rules = manifest_of(result.knowledge_base)["rules"];
    const bool has_base = summary.contains("added");
    const std::string count = counted(summary["rules"], "rule");
    const std::string from =
        fmt::format("{} (domain: {})", counted(summary["pairs"], "pair"), text_of(summary["domain"]));
    const std::string folder = text_of(options["output"]);
    console.line(has_base ? fmt::format("Revised the base with {} and saved {} in {}", from, count, folder)
                          : fmt::format("Learned {} from {} and saved {} in {}", count, from,
                                        summary["rules"] == 1 ? "it" : "them", folder));
    if (summary.contains("examples")) print_examples(summary["examples"], console);
    if (has_base) {
        print_changes(summary, rules, options["show"], console);
        print_flips(summary, result.details["flipped"], console);
    } else {
        print_strongest(rules, options["show"], console);
    }
    console.line();
    console.line(fmt::format("Selection weighed {} and stopped: {}.",
                             counted(summary["candidates"], "candidate"),
                             text_of(summary["stopped_because"])));
    print_accuracy(summary, console);
}

} // namespace chartlore::cli
