#include "advise/score/explain.hpp"
#include "chart/nested.hpp"
#include "engine/advice/charts.hpp"
#include "engine/advice/findings.hpp"
#include "engine/call/definitions.hpp"
#include "engine/call/page.hpp"
#include "report/page.hpp"
#include "rules/manifest.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

Json rule_without_asp(const Rule& rule) {
    Json json = rule_json(rule);
    json.erase("asp");
    return json;
}

Json rule_cost_json(const RuleCost& cost) {
    return {{"count", cost.places.size()}, {"cost", cost.cost}, {"places", cost.places}};
}

/// The attributes that drawing added, by the place of their entity.
Json seen_json(const Document& document) {
    Json seen = Json::object();
    if (!document.renderer) return seen;
    std::map<Term, std::vector<Attribute>> stated;
    Reading undrawn = document.read_variant(document.outline);
    for (Entity& entity : undrawn.chart.entities) stated[entity.id] = std::move(entity.attributes);
    for (const Entity& entity : document.reading.chart.entities) {
        if (entity.kind.label() == "field" || entity.kind.label() == "message") continue;
        for (const Attribute& attribute : entity.attributes) {
            if (contains(stated[entity.id], attribute)) continue;
            Json& facts = seen[document.reading.place_of(entity.id)];
            set_default(facts, property_of(attribute.key), scalar_json(attribute.value));
        }
    }
    return seen;
}

Json chart_json(const Document& document, const Score& score, const Scorer& scorer) {
    Json json{{"file", document.name}, {"cost", score.cost}};
    json.update(checks_json(document, score, scorer));
    json["seen"] = seen_json(document);
    return json;
}

Json explain_one(const Document& document, const Score& score, const Scorer& scorer) {
    Json json = chart_json(document, score, scorer);
    json["rules"] = mapped(rule_costs_of(document.reading, score, scorer.kb()), [&](const RuleCost& cost) {
        Json rule = rule_without_asp(scorer.kb().rules[cost.rule]);
        rule.update(rule_cost_json(cost));
        return rule;
    });
    return json;
}

Json explain_two(std::span<const Document> documents, std::span<const Score> scores, const Scorer& scorer) {
    const auto costs = [&](std::size_t c) {
        return rule_costs_of(documents[c].reading, scores[c], scorer.kb());
    };
    const auto contrast_json = [&](const Contrast& contrast) {
        Json rule = rule_without_asp(scorer.kb().rules[contrast.first.rule]);
        rule.update({{"difference", contrast.difference()},
                     {"first", rule_cost_json(contrast.first)},
                     {"second", rule_cost_json(contrast.second)}});
        return rule;
    };
    return {{"charts",
             {chart_json(documents[0], scores[0], scorer), chart_json(documents[1], scores[1], scorer)}},
            {"difference", scores[1].cost - scores[0].cost},
            {"rules", mapped(contrasts_of(costs(0), costs(1)), contrast_json)}};
}

Result run_explain(const Call& call) {
    check_page(call);
    std::vector<Document> documents =
        ChartInputs{call, "charts", call.table("data"), !call.arguments.has("no_draw")}.read_all();
    const Scorer scorer = scorer_for(documents, call.knowledge_base("kb"), call);
    const std::vector<Score> scores = scores_of(documents, scorer);
    Result result{documents.size() == 1 ? explain_one(documents[0], scores[0], scorer)
                                        : explain_two(documents, scores, scorer)};
    if (call.arguments.has("html"))
        report::note_withheld(mapped(documents, &Document::drawing), call.observer);
    result.page = [json = result.json, documents = std::move(documents)] {
        report::Pictures pictures;
        for (const Document& document : documents) pictures.add(document.reading.chart, document.drawing);
        return report::page_of("explanation", json, pictures);
    };
    return with_page_saved(std::move(result), call);
}

} // namespace

Definition define::explain() {
    using namespace options;
    return {{"explain", "Show the rules behind a chart's cost, or what separates two charts",
             "chartlore explain examples/loaves-by-day.vl.json",
             joined({charts(2), {kb(), domain(), no_draw()}, page()})},
            run_explain};
}

} // namespace chartlore
