#include "cli/text/text.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore::cli {
namespace {

/// A JSON pointer for people. The empty one stands for the whole chart.
std::string shown_place(const std::string& place) { return place.empty() ? "the chart" : place; }

std::string votes_text(const Json& evidence) {
    std::string origin;
    for (Json most = -1; const auto& [source, votes] : evidence["sources"].items()) {
        if (votes["pairs_for"] <= most) continue;
        most = votes["pairs_for"];
        origin = fmt::format(", {} from {}", evidence["sources"].size() == 1 ? "all" : "most", source);
    }
    return fmt::format("{} for and {} against{}", counted(evidence["pairs_for"], "pair"),
                       fmt::group_digits(evidence["pairs_against"].get<std::size_t>()), origin);
}

std::string evidence_text(const Json& rule) {
    if (rule.contains("written")) return "written in the domain";
    if (!rule.contains("evidence")) return "no evidence is recorded";
    if (!rule.contains("inherited")) return votes_text(rule["evidence"]);
    const std::string inherited = "inherited with " + votes_text(rule["inherited"]);
    return rule["evidence"]["sources"].empty()
               ? inherited
               : fmt::format("{}; since then {}", inherited, votes_text(rule["evidence"]));
}

std::string places_text(const Json& rule) {
    std::vector<std::string> places = mapped(rule["places"].get<std::vector<std::string>>(), shown_place);
    sort_unique(places);
    return listed(places) + (rule["count"] > 1 ? fmt::format(" ({} times)", rule["count"].dump()) : "");
}

void print_rule_cost(const Json& rule, std::int64_t cost, const std::string& where, Console& console) {
    console.line(fmt::format("{:>+6}  {}", cost, rule["description"].get<std::string>()));
    console.line(fmt::format(
        "        {}{}", where,
        rule.contains("exception_to") ? ", as an exception to " + text_of(rule["exception_to"]) : ""));
    console.line(fmt::format("        {}: {}", rule["name"].get<std::string>(), evidence_text(rule)));
}

void print_chart(const Json& chart, Console& console) {
    console.line(fmt::format("{} costs {}", chart["file"].get<std::string>(), chart["cost"].dump()));
    for (const char* list : {"faults", "warnings"}) {
        for (const Json& finding : chart[list])
            console.line(fmt::format("  It has a {} at {}: {}", text_of(finding["severity"]),
                                     shown_place(finding["place"]), text_of(finding["description"])));
    }
    for (const Json& gap : chart["not_judged"]) console.line("  Not judged: " + text_of(gap));
}

void print_seen(const Json& seen, Console& console) {
    if (seen.empty()) return;
    console.line();
    console.line("What is seen:");
    for (const auto& [place, facts] : seen.items()) {
        std::vector<std::string> words;
        for (const auto& [name, value] : facts.items())
            words.push_back(value == true ? name : name + " " + text_of(value));
        console.line(fmt::format("  {}: {}", shown_place(place), fmt::join(words, ", ")));
    }
}

void explain_one(const Json& chart, Console& console) {
    print_chart(chart, console);
    console.line();
    for (const Json& rule : chart["rules"])
        print_rule_cost(rule, rule["cost"], "at " + places_text(rule), console);
    if (chart["rules"].empty()) console.line("No rule applies to it.");
    print_terms(chart["rules"], console);
    print_seen(chart["seen"], console);
}

void explain_two(const Json& result, Console& console) {
    const Json& charts = result["charts"];
    for (const Json& chart : charts) print_chart(chart, console);
    if (result["rules"].empty()) console.line("No rule separates them.");
    const std::size_t winner = result["difference"] >= 0 ? 0 : 1;
    for (const std::size_t side : {winner, 1 - winner}) {
        bool has_heading = false;
        for (const Json& rule : result["rules"]) {
            const std::int64_t difference = rule["difference"];
            if ((difference > 0) != (side == 0)) continue;
            if (!std::exchange(has_heading, true)) {
                console.line();
                console.line(fmt::format("In favour of {}:", charts[side]["file"].get<std::string>()));
            }
            const bool is_in_first = rule["first"]["count"] > rule["second"]["count"];
            const std::string where =
                fmt::format("in {}, at {}", charts[is_in_first ? 0 : 1]["file"].get<std::string>(),
                            places_text(rule[is_in_first ? "first" : "second"]));
            print_rule_cost(rule, is_in_first ? -difference : difference, where, console);
        }
    }
    print_terms(result["rules"], console);
}

} // namespace

void print_dashboard(const Json& options, const Result& result, Console& console) {
    if (result.json.empty()) {
        console.line("Nothing fits: " + text_of(result.details["clash"]));
        return;
    }
    for (const Json& view : result.json["views"]) {
        console.line(text_of(view["title"]));
        console.line("  " + text_of(view["reason"]));
    }
    if (!options.contains("output") && !options.contains("html"))
        console.observer().notice(
            "--html FILE writes the dashboard as a page, and -o FILE as Vega-Lite or a picture");
}

void print_recommend(const Json& options, const Result& result, Console& console) {
    if (result.json.empty()) {
        console.line("Nothing fits: " + text_of(result.details["clash"]));
        return;
    }
    console.line("  cost  chart");
    for (const Json& chart : result.json) {
        console.line(fmt::format("{:>6}  {}{}", chart["cost"].dump(),
                                 chart.contains("file") ? text_of(chart["file"]) + ": " : "",
                                 text_of(chart["summary"])));
        if (chart.contains("reason")) console.line("        " + text_of(chart["reason"]));
        for (const Json& edit : member(chart, "edits"))
            console.line(
                fmt::format("          edit at {}: {}", text_of(edit["place"]), text_of(edit["says"])));
    }
    if (!options.contains("output"))
        console.observer().notice("-o FOLDER writes these as Vega-Lite, and --json prints them");
}

void print_draw(const Json& /*options*/, const Result& result, Console& console) {
    if (result.json.contains("svg")) {
        console.text(text_of(result.json["svg"]) + '\n');
    } else {
        console.line(fmt::format("Wrote {}, a chart of {} by {}", text_of(result.json["file"]),
                                 result.json["width"].dump(), result.json["height"].dump()));
    }
}

void print_pairs(const Json& options, const Result& result, Console& console) {
    const std::size_t total = result.json["pairs"];
    console.line(total == 0
                     ? "No pair could be made."
                     : fmt::format("Wrote {} to {}", counted(total, "pair"), text_of(options["output"])));
    for (const auto& [source, count] : result.json["sources"].items())
        console.line(fmt::format("{:>6}  {}", count.dump(), source));
}

void print_rank(const Json& /*options*/, const Result& result, Console& console) {
    console.line("  cost  chart");
    for (const Json& chart : result.json) {
        const auto faults = chart["faults"].get<std::vector<std::string>>();
        console.line(
            fmt::format("{:>6}  {}{}", chart["cost"].dump(), chart["file"].get<std::string>(),
                        faults.empty() ? "" : fmt::format("  (breaks {}; see lint)", listed(faults))));
        for (const Json& gap : chart["not_judged"]) {
            if (text_of(gap).starts_with("the marks"))
                console.observer().notice(text_of(chart["file"]) + ": not judged: " + text_of(gap));
        }
    }
}

void print_explain(const Json& /*options*/, const Result& result, Console& console) {
    if (result.json.contains("charts")) {
        explain_two(result.json, console);
    } else {
        explain_one(result.json, console);
    }
}

void print_convert(const Json& options, const Result& result, Console& console) {
    if (options["to"] != "facts") {
        console.json(result.json);
        return;
    }
    for (const Json& fact : result.json) console.text(text_of(fact) + '\n');
}

} // namespace chartlore::cli
