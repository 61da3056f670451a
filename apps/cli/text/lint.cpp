#include "chartlore/engine.hpp"
#include "cli/text/text.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace chartlore::cli {
namespace {

std::vector<const Json*> findings_in(const Json& chart) {
    std::vector<const Json*> findings;
    for (const char* list : {"faults", "suggestions"}) {
        for (const Json& finding : member(chart, list)) findings.push_back(&finding);
    }
    return findings;
}

/// Of all that was not judged, the reasons why no marks were.
std::vector<std::string> unseen_marks(const Json& chart) {
    std::vector<std::string> gaps = mapped(member(chart, "not_judged"), text_of);
    std::erase_if(gaps, [](const std::string& gap) { return !gap.starts_with("the marks"); });
    return gaps;
}

std::string fix_text(const Json& finding) {
    const Json& fix = finding["fix"];
    if (finding["severity"] != "suggestion" || !finding.contains("kind"))
        return "fix: " + text_of(fix["says"]);
    const std::string where = fix["place"] == finding["place"] ? "" : "at " + text_of(fix["place"]) + ", ";
    return fmt::format("try: {}{}, which saves {}", where, text_of(fix["says"]), fix["saving"].dump());
}

/// A learned rule's sentence says what it counts, and not that this is bad.
std::string sentence_of(const Json& chart, const Json& finding) {
    const Json& kind = member(finding, "kind");
    return fmt::format("{}{}{}", chart.contains("cell") ? "In cell " + chart["cell"].dump() + ": " : "",
                       kind.is_null() || finding.contains("written") ? ""
                       : kind == "penalty" ? "The knowledge base counts this against it: "
                                           : "It would cost less if this held: ",
                       text_of(finding["description"]));
}

std::vector<std::string> lint_lines(const Json& chart) {
    const std::string file = chart["file"];
    std::vector<std::string> lines;
    std::set<std::string> fixes;
    for (const Json* finding : findings_in(chart)) {
        const Json& one = *finding;
        const std::string where = !one["line"].is_null()
                                      ? fmt::format(":{}:{}", one["line"].dump(), one["column"].dump())
                                  : text_of(one["place"]).empty() ? ""
                                                                  : ": " + text_of(one["place"]);
        lines.push_back(fmt::format("{}{}: {}: {} [{}]", file, where, text_of(one["severity"]),
                                    sentence_of(chart, one), text_of(one["rule"])));
        for (const auto& [term, meaning] : member(one, "terms").items())
            lines.push_back(fmt::format("  \"{}\": {}", term, text_of(meaning)));
        if (one["fix"].is_null()) continue;
        lines.push_back("  " + fix_text(one) + (fixes.insert(one["fix"].dump()).second ? "" : ", as above"));
    }
    const std::string name = chart.contains("cell") ? file + ", cell " + chart["cell"].dump() : file;
    const bool has_more = std::ranges::any_of(findings_in(chart), [](const Json* one) {
        return (*one)["fix"].is_null() && (*one)["severity"] != "suggestion";
    });
    if (member(chart, "written") == true) lines.push_back(name + (has_more ? ": partly fixed" : ": fixed"));
    if (member(chart, "written") == false && chart.contains("cell") && !lines.empty())
        lines.push_back(name + ": not changed, since the fix belongs in the cell's code");
    if (!lines.empty()) {
        for (const std::string& gap : unseen_marks(chart))
            lines.push_back(fmt::format("{}: not judged: {}", name, gap));
        return lines;
    }
    const auto gaps = chart["not_judged"].get<std::vector<std::string>>();
    return {gaps.empty() ? name + ": clean"
                         : fmt::format("{}: no findings; not judged: {}", name, fmt::join(gaps, "; "))};
}

/// The spec takes standard output, so the findings go with the notices.
void print_fixed(const Json& chart, const std::string& text, Console& console) {
    if (chart["fixed"].is_null())
        throw InputError{
            {chart["file"]}, "--fix needs a spec to edit", "convert the chart --to vega-lite first"};
    for (const std::string& line : lint_lines(chart)) console.observer().notice(line);
    console.text(text.ends_with('\n') ? text : text + '\n');
}

void print_totals(const Json& charts, Console& console) {
    std::map<std::string, std::size_t> counts;
    for (const Json& chart : charts) {
        for (const Json* finding : findings_in(chart)) ++counts[(*finding)["severity"]];
    }
    console.line(fmt::format("{}, {} and {} in {}", counted(counts["fault"], "fault"),
                             counted(counts["warning"], "warning"),
                             counted(counts["suggestion"], "suggestion"), counted(charts.size(), "chart")));
}

std::string message_of(const Json& chart, const Json& finding) {
    return sentence_of(chart, finding) + (finding["fix"].is_null() ? "" : "\n" + fix_text(finding));
}

std::string percent_encoded(std::string_view text, const std::function<bool(unsigned char)>& is_special) {
    std::string encoded;
    for (const unsigned char c : text)
        encoded += is_special(c) ? fmt::format("%{:02X}", c) : std::string(1, static_cast<char>(c));
    return encoded;
}

/// GitHub's workflow commands. A line break or a comma in a name could otherwise start a command of its own.
void print_annotations(const Json& charts, Console& console) {
    const auto data = [](const std::string& text) {
        return percent_encoded(text, [](unsigned char c) { return c == '%' || c < ' '; });
    };
    const auto property = [&](const Json& text) {
        return replaced(replaced(data(text_of(text)), ":", "%3A"), ",", "%2C");
    };
    for (const Json& chart : charts) {
        if (chart.contains("error"))
            console.line(fmt::format("::error file={}::{}", property(chart["file"]), data(chart["error"])));
        for (const std::string& gap : unseen_marks(chart))
            console.line(
                fmt::format("::notice file={}::{}", property(chart["file"]), data("Not judged: " + gap)));
        for (const Json* finding : findings_in(chart)) {
            const Json& one = *finding;
            const char* level = one["severity"] == "fault"     ? "error"
                                : one["severity"] == "warning" ? "warning"
                                                               : "notice";
            const std::string where =
                one["line"].is_null()
                    ? ""
                    : fmt::format(",line={},col={}", one["line"].dump(), one["column"].dump());
            console.line(fmt::format("::{} file={}{},title={}::{}", level, property(chart["file"]), where,
                                     property(one["rule"]), data(message_of(chart, one))));
        }
    }
}

Json sarif_locations(const Json& chart, const Json& finding) {
    const std::string file = chart["file"];
    const std::string uri = percent_encoded(file, [](unsigned char c) {
        return std::isalnum(c) == 0 && !contains(std::string_view{"/-._~"}, static_cast<char>(c));
    });
    Json location{{"artifactLocation", {{"uri", file.starts_with('/') ? "file://" + uri : uri}}}};
    if (!member(finding, "line").is_null())
        location["region"] = {{"startLine", finding["line"]}, {"startColumn", finding["column"]}};
    return Json::array({{{"physicalLocation", location}}});
}

/// SARIF 2.1.0.
Json sarif_of(const Json& charts) {
    Json results = Json::array();
    Json notifications = Json::array();
    std::set<std::string> rules;
    for (const Json& chart : charts) {
        if (chart.contains("error"))
            notifications.push_back({{"level", "error"},
                                     {"message", {{"text", chart["error"]}}},
                                     {"locations", sarif_locations(chart, {})}});
        for (const std::string& gap : unseen_marks(chart))
            notifications.push_back({{"level", "warning"},
                                     {"message", {{"text", "Not judged: " + gap}}},
                                     {"locations", sarif_locations(chart, {})}});
        for (const Json* finding : findings_in(chart)) {
            const Json& one = *finding;
            rules.insert(text_of(one["rule"]));
            results.push_back({{"ruleId", one["rule"]},
                               {"level", one["severity"] == "fault"     ? "error"
                                         : one["severity"] == "warning" ? "warning"
                                                                        : "note"},
                               {"message", {{"text", message_of(chart, one)}}},
                               {"locations", sarif_locations(chart, one)}});
        }
    }
    const Json driver{{"name", "Chartlore"},
                      {"version", version()},
                      {"rules", mapped(rules, [](const std::string& id) { return Json{{"id", id}}; })}};
    const auto has_error = [](const Json& chart) { return chart.contains("error"); };
    const Json invocation{{"executionSuccessful", std::ranges::none_of(charts, has_error)},
                          {"toolExecutionNotifications", notifications}};
    const Json run{{"tool", {{"driver", driver}}},
                   {"invocations", Json::array({invocation})},
                   {"columnKind", "unicodeCodePoints"},
                   {"results", results}};
    return {{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
            {"version", "2.1.0"},
            {"runs", Json::array({run})}};
}

} // namespace

void print_lint(const Json& options, const Result& result, Console& console) {
    if (result.details.contains("fixed_text") && options.value("output", "-") == "-") {
        print_fixed(result.json[0], result.details["fixed_text"], console);
    } else if (options["format"] == "sarif") {
        console.json(sarif_of(result.json));
    } else if (options["format"] == "github") {
        print_annotations(result.json, console);
    } else {
        for (const Json& chart : result.json) {
            if (chart.contains("error")) continue;
            for (const std::string& line : lint_lines(chart)) console.line(line);
        }
        if (result.json.size() > 1) print_totals(result.json, console);
    }
}

} // namespace chartlore::cli
