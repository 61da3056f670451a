#include "domain/written_rule.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// A rule with the severity of a suggestion weighs as much as the margin of learned rules.
constexpr int suggestion_weight = 100;

[[noreturn]] void fail_as_unknown(const std::string& message, const std::string& name,
                                  const std::vector<std::string>& known, const JsonView& place,
                                  const Domain& domain) {
    place.fail(message,
               domain.scopes.empty()
                   ? R"(add "extends": "general" or "genomics", or list it under "entities")"
                   : fmt::format(R"({} (a new one goes under "entities"))", suggestion(name, known)));
}

void check_kind(Term kind, const JsonView& place, const Domain& domain) {
    if (kind == root_term() || domain.scopes.contains(kind)) return;
    fail_as_unknown("there is no kind " + excerpt(kind.label()), kind.label(),
                    mapped(domain.scopes, [](const auto& entry) { return entry.first.label(); }), place,
                    domain);
}

void check_property(Term kind, const std::string& name, const JsonView& place, const Domain& domain,
                    const DefinedNames& names) {
    std::set<Term> keys = domain.declared;
    keys.insert(domain.ignored.begin(), domain.ignored.end());
    keys.insert(names.seen.begin(), names.seen.end());
    for (const auto& [key, wording] : domain.wordings) {
        if (key.find('.') != std::string::npos) keys.insert(dotted_key(key));
    }
    std::vector<std::string> known;
    for (const Term& key : keys) {
        if (key == key_of(kind, property_of(key))) known.push_back(property_of(key));
    }
    for (const auto& [property, origin] : names.origins) {
        if (!names.owners.contains(property) || contains(names.owners.at(property), kind))
            known.push_back(property.label());
    }
    sort_unique(known);
    if (!contains(known, name))
        fail_as_unknown(fmt::format("{} has no property {}", kind.label(), excerpt(name)), name, known, place,
                        domain);
}

/// Where the wording lists a property's values, those are all that it has.
void check_values(const Test& test, const JsonView& place, const Domain& domain) {
    const auto wording = domain.wordings.find(test.property.key.label());
    const bool has_wording = wording != domain.wordings.end();
    std::vector<std::string> known = has_wording ? wording->second.among : std::vector<std::string>{};
    if (has_wording)
        append(known, mapped(wording->second.values, [](const auto& entry) { return entry.first; }));
    if (test.property.origin == Property::Origin::measured && place.json().is_string())
        place.fail(property_of(test.property.key) + " is a number", R"(write 3, {"min": 3} or {"below": 3})");
    if (place.json() == "false") place.fail("this is text, and no flag", "write false without quotes");
    for (const Term& value : test.values) {
        if (!known.empty() && !contains(known, value.label()) && !contains(domain.tasks, value.label()))
            place.fail(fmt::format("{} is never {}", property_of(test.property.key), excerpt(value.label())),
                       suggestion(value.label(), known));
    }
}

void check_condition(Term kind, const Condition& condition, const JsonView& place, const Domain& domain,
                     const DefinedNames& names) {
    for (const Step& step : condition.path) {
        kind = names.kind_after(step);
        check_kind(kind, place, domain);
        if (step.tag)
            check_values({.property = {.key = step.tag->key}, .values = {step.tag->value}}, place, domain);
    }
    if (condition.test.form == Test::Form::exists) return;
    check_property(kind, property_of(condition.test.property.key), place, domain, names);
    check_values(condition.test, place, domain);
}

std::vector<Condition> checked_conditions(Term subject, const JsonView& json, const Domain& domain,
                                          const DefinedNames& names) {
    std::vector<Condition> conditions;
    for (const auto& [where, expected] : json.members("when")) {
        conditions.push_back(read_condition(subject, where, expected, domain, names));
        check_condition(subject, conditions.back(), expected, domain, names);
    }
    // Nothing is seen of a chart that is not drawn, which is no ground to say that it lacks a title.
    const auto is_seen = [&](const Condition& one) { return names.seen.contains(one.test.property.key); };
    if (std::ranges::any_of(conditions, is_seen)) {
        const Json yes = true;
        conditions.push_back(read_condition(subject, subject == root_term() ? "drawn" : "root.drawn",
                                            JsonView{yes}, domain, names));
    }
    return conditions;
}

void read_strength(const JsonView& json, WrittenRule& rule) {
    if (json.has("weight") && json.has("severity"))
        json.fail("a rule has a weight or a severity, and not both", "remove one");
    if (!json.has("weight") && !json.has("severity"))
        json.fail("a rule needs either a weight or a severity",
                  R"(give it "weight": 100 or "severity": "warning")");
    if (json.has("severity")) {
        rule.severity = json["severity"].one_of({"fault", "warning", "suggestion"}, "severity");
        if (rule.severity == "suggestion") rule.weight = suggestion_weight;
    } else {
        const double weight = json["weight"].number();
        if (!is_int32(weight) || weight == 0)
            json["weight"].fail("this is no weight",
                                "give a whole number: above 0 to avoid it, and below to prefer it");
        rule.weight = static_cast<int>(weight);
    }
}

} // namespace

WrittenRule read_written_rule(const JsonView& json, const Domain& domain, const DefinedNames& names) {
    json.allow_only({"name", "title", "says", "of", "when", "weight", "severity"});
    WrittenRule rule{json["name"].text(), json.has("title") ? one_line(json["title"].text()) : "",
                     one_line(json["says"].text()), Term::text(json["of"].text())};
    if (Term::text(rule.name).asp() != rule.name)
        json["name"].fail("this is no plain name",
                          "use letters, digits and _, and start with a small letter");
    if (std::ranges::find(domain.rules, rule.name, &WrittenRule::name) != domain.rules.end())
        json["name"].fail("another rule has this name", "rename one");
    if (trimmed(rule.sentence).empty())
        json["says"].fail("the sentence is empty", "say what is wrong, or good");
    check_kind(rule.subject, json["of"], domain);
    rule.conditions = checked_conditions(rule.subject, json, domain, names);
    read_strength(json, rule);
    return rule;
}

} // namespace chartlore
