#include "advise/explain.hpp"
#include "cli/chart_inputs.hpp"
#include "kb/manifest.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

std::string evidence_text(const Rule& rule) {
    if (!rule.evidence) return "no evidence is recorded";
    const auto& [charts, votes, by_source, stability] = *rule.evidence;
    std::vector<std::pair<std::string, Votes>> sources{by_source.begin(), by_source.end()};
    std::ranges::stable_sort(sources, std::greater{},
                             [](const auto& source) { return source.second.pairs_for; });
    return fmt::format("{} for and {} against{}", counted(votes.pairs_for, "pair"),
                       fmt::group_digits(votes.pairs_against),
                       sources.empty() ? ""
                                       : fmt::format(", {} from {}", sources.size() == 1 ? "all" : "most",
                                                     sources.front().first));
}

std::string places_text(const Charge& charge) {
    std::vector<std::string> places = mapped(charge.places, shown_place);
    sort_unique(places);
    return fmt::format("{}{}", listed(places),
                       charge.places.size() > 1 ? fmt::format(" ({} times)", charge.places.size()) : "");
}

void print_rule(const Rule& rule, std::int64_t cost, const std::string& where, Console& console) {
    console.line(fmt::format("{:>+6}  {}", cost, rule.description));
    console.line(fmt::format("        {}", where));
    console.line(fmt::format("        {}: {}", rule.name, evidence_text(rule)));
}

Json rule_without_asp(const Rule& rule) {
    Json json = rule_json(rule);
    json.erase("asp");
    return json;
}

Json charge_json(const Charge& charge) {
    return {{"count", charge.places.size()}, {"cost", charge.cost}, {"places", charge.places}};
}

Json chart_json(const Document& document, const Judgement& judgement, const Judge& judge) {
    const auto fault_json = [&](const Fault& fault) {
        return Json{{"rule", fault.rule},
                    {"description", judge.description_of(fault)},
                    {"place", document.reading.place_of(fault.subject)}};
    };
    return {
        {"file", document.name}, {"cost", judgement.cost}, {"faults", mapped(judgement.faults, fault_json)}};
}

void print_chart(const Json& chart, Console& console) {
    console.line(fmt::format("{} costs {}", chart["file"].get<std::string>(), chart["cost"].dump()));
    for (const Json& fault : chart["faults"])
        console.line(fmt::format("  It has a fault at {}: {}", shown_place(fault["place"]),
                                 fault["description"].get<std::string>()));
}

void explain_one(Json chart, const std::vector<Charge>& charges, const KnowledgeBase& kb, bool as_json,
                 Console& console) {
    if (as_json) {
        chart["rules"] = mapped(charges, [&](const Charge& charge) {
            Json rule = rule_without_asp(kb.rules[charge.rule]);
            rule.update(charge_json(charge));
            return rule;
        });
        console.json(chart);
        return;
    }
    print_chart(chart, console);
    console.line();
    for (const Charge& charge : charges)
        print_rule(kb.rules[charge.rule], charge.cost, "at " + places_text(charge), console);
    if (charges.empty()) console.line("No rule applies to it.");
}

void explain_two(const Json& charts, const std::vector<Contrast>& contrasts, const KnowledgeBase& kb,
                 bool as_json, Console& console) {
    const auto lead = charts[1]["cost"].get<std::int64_t>() - charts[0]["cost"].get<std::int64_t>();
    if (as_json) {
        const auto contrast_json = [&](const Contrast& contrast) {
            Json rule = rule_without_asp(kb.rules[contrast.first.rule]);
            rule.update({{"difference", contrast.difference()},
                         {"first", charge_json(contrast.first)},
                         {"second", charge_json(contrast.second)}});
            return rule;
        };
        console.json({{"charts", charts}, {"difference", lead}, {"rules", mapped(contrasts, contrast_json)}});
        return;
    }
    for (const Json& chart : charts) print_chart(chart, console);
    if (contrasts.empty()) console.line("No rule separates them.");
    for (const std::size_t side : {std::size_t{lead >= 0 ? 0U : 1U}, std::size_t{lead >= 0 ? 1U : 0U}}) {
        bool has_heading = false;
        for (const Contrast& contrast : contrasts) {
            if ((contrast.difference() > 0) != (side == 0)) continue;
            if (!std::exchange(has_heading, true)) {
                console.line();
                console.line(fmt::format("In favour of {}:", charts[side]["file"].get<std::string>()));
            }
            const Rule& rule = kb.rules[contrast.first.rule];
            const bool is_in_first = contrast.first.places.size() > contrast.second.places.size();
            const std::string where =
                fmt::format("in {}, at {}", charts[is_in_first ? 0 : 1]["file"].get<std::string>(),
                            places_text(is_in_first ? contrast.first : contrast.second));
            print_rule(rule, is_in_first ? -contrast.difference() : contrast.difference(), where, console);
        }
    }
}

} // namespace

void run(const ExplainCommand& command, Console& console) {
    const Hearing hearing{command, console.observer()};
    const std::vector<Judgement> judgements = hearing.judgements();
    Json charts = Json::array();
    std::vector<std::vector<Charge>> charges;
    for (std::size_t c = 0; c < judgements.size(); ++c) {
        charts.push_back(chart_json(hearing.documents[c], judgements[c], hearing.judge));
        charges.push_back(charges_of(hearing.documents[c].reading, judgements[c], hearing.kb));
    }
    charts.size() == 1
        ? explain_one(charts[0], charges[0], hearing.kb, command.json, console)
        : explain_two(charts, contrasts_of(charges[0], charges[1]), hearing.kb, command.json, console);
}

} // namespace chartlore::cli
