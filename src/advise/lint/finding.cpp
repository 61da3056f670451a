#include "advise/lint/finding.hpp"

#include "chart/nested.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace chartlore {
namespace {

Finding finding_for(const MissingField& missing) {
    const auto sentence = [&](const std::string& end) {
        return fmt::format("The data has no field {}{}", excerpt(missing.field), end);
    };
    Finding finding{.severity = missing.loses_rows ? Severity::fault : Severity::warning,
                    .rule = unknown_field,
                    .place = missing.place,
                    .field = missing.field};
    finding.description = missing.meant ? sentence(fmt::format("; did you mean {}?", excerpt(*missing.meant)))
                          : missing.known.empty()
                              ? sentence(".")
                              : sentence("; " + suggestion(missing.field, missing.known) + ".");
    // Vega only parts cells at commas, unless it is told otherwise.
    for (const char delimiter : {';', '\t', '|'}) {
        if (missing.known.size() == 1 && is_among(missing.field, missing.known.front(), delimiter))
            finding.description = sentence(fmt::format(
                R"(, since its lines are read as one column; give it "format": {{"type": "dsv", "delimiter": {}}}.)",
                Json(std::string{delimiter}).dump()));
    }
    const bool is_sure = missing.meant && are_spellings_of_one_name(missing.field, *missing.meant);
    finding.figures = {{"meant", is_sure ? missing.meant : std::nullopt}};
    return finding;
}

/// An entity's attributes, and what else is known of it.
Json figures_of(const Entity* entity, const Reading& reading) {
    Json figures = Json::object();
    if (entity == nullptr) return figures;
    for (const auto& [key, value] : entity->attributes) figures[property_of(key)] = scalar_json(value);
    if (const auto more = reading.figures.find(entity->id);
        more != reading.figures.end() && more->second.is_object())
        figures.update(more->second);
    return figures;
}

} // namespace

Finding finding_about(const Rule& rule, Severity severity) {
    Terms terms = rule.terms;
    // The rest are in its title, which is not shown.
    std::erase_if(terms, [&](const auto& term) { return !mentions(rule.description, term.first); });
    return {.kind = rule.weight < 0 ? Finding::Kind::reward : Finding::Kind::penalty,
            .severity = severity,
            .rule = rule.name,
            .description = rule.description,
            .terms = std::move(terms),
            .is_written = rule.is_written};
}

std::vector<std::string> ignored_at(const Json& view) {
    const Json& names = member(member(member(view, "usermeta"), "chartlore"), "ignore");
    return names.is_null() ? std::vector<std::string>{}
                           : mapped(JsonView{names, "/usermeta/chartlore/ignore"}.items(), &JsonView::text);
}

Severity Inspector::severity_of(const std::string& rule, Severity usual, const std::string& place,
                                const Json& outline) const {
    for (Json::json_pointer around{place.starts_with('/') ? place : ""};; around.pop_back()) {
        if (outline.contains(around) && contains(ignored_at(outline[around]), rule)) return Severity::off;
        if (around.empty()) break;
    }
    const auto stated = severities.find(rule);
    return stated == severities.end() ? usual : stated->second;
}

std::vector<Finding> Inspector::findings_of(const Reading& reading, const Score& score,
                                            const Json& outline) const {
    std::vector<Finding> findings = mapped(reading.missing, finding_for);
    std::unordered_map<Term, const Entity*> entities;
    for (const Entity& entity : reading.chart.entities) entities.emplace(entity.id, &entity);
    std::set<std::pair<std::string, std::string>> seen;
    const auto add = [&](Finding finding, const Term& subject) {
        finding.place = reading.place_of(subject);
        if (!seen.emplace(finding.rule, finding.place).second) return;
        finding.figures = figures_of(entities[subject], reading);
        finding.field = reading.field_of(subject);
        if (finding.kind == Finding::Kind::check)
            finding.description = scorer->domain->description_of(finding.rule, finding.figures);
        findings.push_back(std::move(finding));
    };
    for (const auto& [rule, subject] : score.faults)
        add({.severity = Severity::fault, .rule = rule}, subject);
    for (const auto& [rule, subject] : score.warnings)
        add({.severity = Severity::warning, .rule = rule}, subject);
    for (const auto& [position, subject] : score.occurrences) {
        const Rule& rule = scorer->kb().rules[position];
        if (severities.contains(rule.name) && severities.at(rule.name) < Severity::suggestion &&
            rule.weight >= 0)
            add(finding_about(rule), subject);
    }
    for (Finding& finding : findings)
        finding.severity = severity_of(finding.rule, finding.severity, finding.place, outline);
    std::erase_if(findings, [](const Finding& finding) { return finding.severity == Severity::off; });
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

} // namespace chartlore
