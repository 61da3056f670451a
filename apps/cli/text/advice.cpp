#include "chartlore/error.hpp"
#include "cli/text/text.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

/// A JSON pointer for people. The empty one stands for the whole chart.
std::string shown_place(const std::string& place) { return place.empty() ? "the chart" : place; }

std::string evidence_text(const Json& rule) {
    if (!rule.contains("evidence")) return "no evidence is recorded";
    const Json& evidence = rule["evidence"];
    std::string origin;
    for (Json most = -1; const auto& [source, votes] : evidence["sources"].items()) {
        if (votes["pairs_for"] <= most) continue;
        most = votes["pairs_for"];
        origin = fmt::format(", {} from {}", evidence["sources"].size() == 1 ? "all" : "most", source);
    }
    return fmt::format("{} for and {} against{}", counted(evidence["pairs_for"], "pair"),
                       fmt::group_digits(evidence["pairs_against"].get<std::size_t>()), origin);
}

std::string places_text(const Json& rule) {
    std::vector<std::string> places = mapped(rule["places"].get<std::vector<std::string>>(), shown_place);
    sort_unique(places);
    return listed(places) + (rule["count"] > 1 ? fmt::format(" ({} times)", rule["count"].dump()) : "");
}

void print_rule_cost(const Json& rule, std::int64_t cost, const std::string& where, Console& console) {
    console.line(fmt::format("{:>+6}  {}", cost, rule["description"].get<std::string>()));
    console.line(fmt::format("        {}", where));
    console.line(fmt::format("        {}: {}", rule["name"].get<std::string>(), evidence_text(rule)));
}

void print_chart(const Json& chart, Console& console) {
    console.line(fmt::format("{} costs {}", chart["file"].get<std::string>(), chart["cost"].dump()));
    for (const Json& fault : chart["faults"])
        console.line(fmt::format("  It has a fault at {}: {}", shown_place(fault["place"]),
                                 fault["description"].get<std::string>()));
}

void explain_one(const Json& chart, Console& console) {
    print_chart(chart, console);
    console.line();
    for (const Json& rule : chart["rules"])
        print_rule_cost(rule, rule["cost"], "at " + places_text(rule), console);
    if (chart["rules"].empty()) console.line("No rule applies to it.");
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
}

std::vector<std::string> lint_lines(const Json& chart) {
    const std::string file = chart["file"];
    std::vector<std::string> lines;
    for (const char* list : {"faults", "suggestions"}) {
        for (const Json& finding : chart[list]) {
            const bool is_fault = !finding.contains("kind");
            const char* soft_kind = member(finding, "kind") == "penalty" ? "weak" : "could have";
            const std::string field =
                finding["field"].is_null() ? "" : fmt::format(" ({})", excerpt(text_of(finding["field"])));
            lines.push_back(fmt::format("{}: {}{}: {}: {}", file, shown_place(finding["place"]), field,
                                        is_fault ? "fault" : soft_kind, text_of(finding["description"])));
            const Json& fix = finding["fix"];
            if (fix.is_null()) continue;
            lines.push_back(fmt::format(
                "  fix: {}{}{}", fix["place"] == finding["place"] ? "" : "at " + text_of(fix["place"]) + ", ",
                text_of(fix["says"]), is_fault ? "" : ", which saves " + fix["saving"].dump()));
        }
    }
    return lines.empty() ? std::vector{file + ": clean"} : lines;
}

/// The spec takes standard output, so the findings go with the notices.
void print_fixed(const Json& chart, const std::string& text, Console& console) {
    if (chart["fixed"].is_null())
        throw InputError{
            {chart["file"]}, "--fix needs a spec to edit", "convert the chart --to vega-lite first"};
    for (const std::string& line : lint_lines(chart)) console.observer().notice(line);
    console.text(text.ends_with('\n') ? text : text + '\n');
}

} // namespace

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
        for (const Json& edit : member(chart, "edits"))
            console.line(
                fmt::format("          edit at {}: {}", text_of(edit["place"]), text_of(edit["says"])));
    }
    if (!options.contains("output"))
        console.observer().notice("-o FOLDER writes these as Vega-Lite, and --json prints them");
}

void print_lint(const Json& options, const Result& result, Console& console) {
    if (result.details.contains("fixed_text") && options.value("output", "-") == "-") {
        print_fixed(result.json[0], result.details["fixed_text"], console);
        return;
    }
    for (const Json& chart : result.json) {
        if (chart.contains("error")) continue;
        for (const std::string& line : lint_lines(chart)) console.line(line);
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
