#include "chart/facts.hpp"

#include "chartlore/error.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace chartlore {
namespace {

using Predicate = Fact::Predicate;

InputError undeclared(const Fact& fact) {
    return {fmt::format("{} refers to {}, which is no entity under root", fact_text(fact), fact.owner.asp()),
            fmt::format("add entity(KIND,PARENT,{}). or correct the id", fact.owner.asp())};
}

} // namespace

Chart chart_from_facts(std::span<const Fact> facts) {
    if (facts.size() > max_facts)
        throw InputError{fmt::format("the chart has more than {} facts, which is the limit", max_facts),
                         "leave out its data rows or split it"};
    std::unordered_map<Term, const Fact*> declared;
    std::unordered_map<Term, std::vector<const Fact*>> children;
    for (const Fact& fact : facts) {
        if (fact.predicate != Predicate::entity) continue;
        const auto [entry, fresh] = declared.try_emplace(fact.value, &fact);
        if (fact.value == root_term() || *entry->second != fact) {
            throw InputError{fmt::format("{} reuses the id {}", fact_text(fact), fact.value.asp()),
                             "give each entity an id of its own"};
        }
        if (fresh) children[fact.owner].push_back(&fact);
    }
    if (declared.size() > max_entities) {
        throw InputError{fmt::format("the chart has more than {} entities, which is the limit", max_entities),
                         "leave out its data rows or split it"};
    }

    Chart chart;
    std::unordered_map<Term, EntityIndex> index;
    for (EntityIndex e = 0; e < chart.entities.size(); ++e) {
        const Term id = chart.entities[e].id;
        index.emplace(id, e);
        const auto found = children.find(id);
        if (found == children.end()) continue;
        for (const Fact* child : found->second) chart.entities.push_back({child->name, child->value, e});
    }
    for (const Fact& fact : facts) {
        const auto owner = index.find(fact.owner);
        if (owner == index.end()) throw undeclared(fact);
        if (fact.predicate == Predicate::attribute) {
            chart.entities[owner->second].attributes.push_back({fact.name, fact.value});
        }
    }
    return canonical(std::move(chart));
}

std::vector<Fact> facts_of(const Chart& chart) {
    std::vector<Fact> facts;
    for (const Entity& entity : chart.entities) {
        if (entity.id != root_term()) {
            facts.push_back({Predicate::entity, entity.kind, chart.entities[entity.parent].id, entity.id});
        }
        for (const auto& [key, value] : entity.attributes)
            facts.push_back({Predicate::attribute, key, entity.id, value});
    }
    return facts;
}

std::size_t fact_count(const Chart& chart) {
    std::size_t count = chart.entities.size() - 1;
    for (const Entity& entity : chart.entities) count += entity.attributes.size();
    return count;
}

std::string fact_text(const Fact& fact) {
    return fmt::format("{}({},{},{}).", fact.predicate == Predicate::entity ? "entity" : "attribute",
                       fact.name.asp(), fact.owner.asp(), fact.value.asp());
}

std::string facts_text(const Chart& chart) {
    std::string text;
    for (const Fact& fact : facts_of(chart)) text += fact_text(fact) + '\n';
    return text;
}

} // namespace chartlore
