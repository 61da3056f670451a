#include "advise/results.hpp"

#include "advise/explain.hpp"
#include "rules/manifest.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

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

Json finding_json(const Finding& finding) {
    Json json{{"rule", finding.rule},
              {"description", finding.description},
              {"place", finding.place},
              {"field", finding.field},
              {"fix", nullptr}};
    if (finding.kind != Finding::Kind::fault)
        json["kind"] = finding.kind == Finding::Kind::penalty ? "penalty" : "reward";
    if (finding.mend)
        json["fix"] = {{"says", finding.mend->says},
                       {"place", finding.mend->place},
                       {"patch", finding.mend->patch},
                       {"saving", finding.saving}};
    return json;
}

} // namespace

Json ranking_json(const Hearing& hearing) {
    const std::vector<Judgement> judgements = hearing.judgements();
    std::vector<std::size_t> order = indices(judgements.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t c) { return judgements[c].cost; });
    return mapped(order, [&](std::size_t c) {
        std::vector<std::string> faults = mapped(judgements[c].faults, &Fault::rule);
        sort_unique(faults);
        return Json{{"file", hearing.documents[c].name},
                    {"index", c},
                    {"cost", judgements[c].cost},
                    {"faults", faults}};
    });
}

Json explanation_json(const Hearing& hearing) {
    const std::vector<Judgement> judgements = hearing.judgements();
    Json charts = Json::array();
    std::vector<std::vector<Charge>> charges;
    for (std::size_t c = 0; c < judgements.size(); ++c) {
        charts.push_back(chart_json(hearing.documents[c], judgements[c], hearing.judge));
        charges.push_back(charges_of(hearing.documents[c].reading, judgements[c], hearing.kb));
    }
    if (charts.size() == 1) {
        charts[0]["rules"] = mapped(charges[0], [&](const Charge& charge) {
            Json rule = rule_without_asp(hearing.kb.rules[charge.rule]);
            rule.update(charge_json(charge));
            return rule;
        });
        return charts[0];
    }
    const auto contrast_json = [&](const Contrast& contrast) {
        Json rule = rule_without_asp(hearing.kb.rules[contrast.first.rule]);
        rule.update({{"difference", contrast.difference()},
                     {"first", charge_json(contrast.first)},
                     {"second", charge_json(contrast.second)}});
        return rule;
    };
    return {{"charts", charts},
            {"difference", judgements[1].cost - judgements[0].cost},
            {"rules", mapped(contrasts_of(charges[0], charges[1]), contrast_json)}};
}

Json lint_json(const Document& document, const Lint& lint) {
    Json json{{"file", document.name},
              {"cost", lint.cost},
              {"faults", Json::array()},
              {"suggestions", Json::array()}};
    for (const Finding& finding : lint.findings)
        json[finding.kind == Finding::Kind::fault ? "faults" : "suggestions"].push_back(
            finding_json(finding));
    return json;
}

Json recommendation_json(const Recommendation& chart) {
    Json json{{"cost", chart.cost}, {"summary", chart.summary}};
    for (const Amendment& change : chart.changes)
        json["edits"].push_back({{"says", change.says}, {"place", change.place}, {"patch", change.patch}});
    json["spec"] = chart.spec;
    return json;
}

} // namespace chartlore
