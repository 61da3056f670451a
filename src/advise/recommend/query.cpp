#include "advise/recommend/query.hpp"

#include "chart/nested.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

const Term& name_key() {
    static const Term key = key_of(Term::text("field"), "name");
    return key;
}

} // namespace

Chart Query::facts() const {
    std::vector<Fact> all = facts_of(given);
    append(all, constraint_facts(constraints));
    return chart_from_facts(all);
}

Chart Query::anonymous_facts() const {
    std::vector<Fact> all = facts_of(given);
    std::erase_if(all, [](const Fact& fact) { return fact.value.as_number().has_value(); });
    std::map<Term, Term> ids;
    for (Fact& fact : all) {
        if (fact.name == name_key()) ids.emplace(std::exchange(fact.value, fact.owner), fact.owner);
    }
    append(all, constraint_facts(constraints, [&](const std::string& name) {
               return ids.contains(Term::text(name)) ? ids.at(Term::text(name)) : Term::text("other_field");
           }));
    return chart_from_facts(all);
}

Chart Query::chart_with(std::vector<Fact> design) const {
    append(design, facts_of(given));
    return chart_from_facts(design);
}

Chart Query::chart_with_anonymous(std::vector<Fact> design) const {
    for (Fact& fact : design) {
        const auto field = std::ranges::find(given.entities, fact.value, &Entity::id);
        if (field != given.entities.end()) fact.value = value_of(*field, name_key()).value_or(fact.value);
    }
    return chart_with(std::move(design));
}

Query query_of(Json described) {
    Json plain = described;
    for (std::size_t f = 0; f < described["field"].size(); ++f) {
        described["field"][f]["__id__"] = plain["field"][f]["__id__"] = fmt::format("field{}", f + 1);
        described["field"][f]["position"] = f;
        for (const char* key : survey_keys) plain["field"][f].erase(key);
    }
    return {chart_from_facts(facts_of_nested(plain)), chart_from_facts(facts_of_nested(described))};
}

Query query_of(const SharedTable& data, const FieldSet& fields, const std::optional<std::string>& task,
               std::vector<Constraint> constraints, const Preparation& preparation) {
    Json chart{{"number_rows", data.table.rows}, {"field", survey_of(data, fields, preparation)}};
    if (task) chart["task"] = *task;
    for (std::size_t f = 0; f < fields.size(); ++f) chart["field"][f].update(data.field_of(*fields[f]));
    Query query = query_of(std::move(chart));
    query.constraints = std::move(constraints);
    return query;
}

} // namespace chartlore
