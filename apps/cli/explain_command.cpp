#include "cli/chart_inputs.hpp"
#include "report/page.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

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

std::string places_text(const Json& charge) {
    std::vector<std::string> places = mapped(charge["places"].get<std::vector<std::string>>(), shown_place);
    sort_unique(places);
    return listed(places) + (charge["count"] > 1 ? fmt::format(" ({} times)", charge["count"].dump()) : "");
}

void print_rule(const Json& rule, std::int64_t cost, const std::string& where, Console& console) {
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
        print_rule(rule, rule["cost"], "at " + places_text(rule), console);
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
            print_rule(rule, is_in_first ? -difference : difference, where, console);
        }
    }
}

} // namespace

void run(const ExplainCommand& command, Console& console) {
    web::check_page_destination(command.page, command.force);
    const Hearing hearing = hear(command, console.observer());
    const Json result = explanation_json(hearing);
    if (command.page) {
        web::note_withheld(mapped(hearing.documents, &Document::drawing), console.observer());
        web::Pictures pictures;
        for (const Document& document : hearing.documents)
            pictures.add(document.reading.chart, document.drawing);
        web::save_page(web::page_of("explanation", result, pictures), *command.page, command.force);
    }
    if (command.json) {
        console.json(result);
    } else {
        hearing.documents.size() == 1 ? explain_one(result, console) : explain_two(result, console);
    }
}

} // namespace chartlore::cli
