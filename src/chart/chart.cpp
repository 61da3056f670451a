#include "chart/chart.hpp"

#include "support/random.hpp"
#include "support/sequence.hpp"

#include <tuple>

namespace chartlore {
namespace {

std::uint64_t own_hash(const Entity& entity) {
    std::uint64_t hash = entity.kind.hash();
    for (const auto& [key, value] : entity.attributes) hash = mix(mix(hash, key.hash()), value.hash());
    return hash;
}

} // namespace

Term root_term() {
    static const Term root = Term::text("root");
    return root;
}

Term true_term() {
    static const Term yes = Term::text("true");
    return yes;
}

Chart canonical(Chart chart) {
    std::vector<Entity>& entities = chart.entities;
    std::vector<std::uint64_t> subtree(entities.size());
    std::vector<std::vector<EntityIndex>> children(entities.size());
    const auto rank = [&](EntityIndex e) { return std::tuple{entities[e].kind, subtree[e], entities[e].id}; };
    for (auto e = static_cast<EntityIndex>(entities.size()); e-- > 0;) {
        sort_unique(entities[e].attributes);
        std::ranges::sort(children[e], {}, rank);
        subtree[e] = own_hash(entities[e]);
        for (const EntityIndex child : children[e]) subtree[e] = mix(subtree[e], subtree[child]);
        if (e != root_index) children[entities[e].parent].push_back(e);
    }

    std::vector<Entity> ordered;
    ordered.reserve(entities.size());
    for (std::vector<EntityIndex> waiting{root_index}; !waiting.empty();) {
        const EntityIndex e = waiting.back();
        waiting.pop_back();
        for (const EntityIndex child : children[e])
            entities[child].parent = static_cast<EntityIndex>(ordered.size());
        waiting.insert(waiting.end(), children[e].rbegin(), children[e].rend());
        ordered.push_back(std::move(entities[e]));
    }
    return {std::move(ordered)};
}

std::uint64_t hash_of(const Chart& chart) {
    std::uint64_t hash = 0;
    for (const Entity& entity : chart.entities) {
        hash = mix(mix(mix(hash, own_hash(entity)), entity.id.hash()), entity.parent);
    }
    return hash;
}

Term key_of(Term kind, std::string_view property) {
    return kind == root_term() ? Term::text(property) : Term::tuple({kind, Term::text(property)});
}

std::string property_of(Term key) {
    if (!key.is_tuple() || key.parts().size() < 2) return key.label();
    return key.label().substr(key.parts().front().label().size() + 1);
}

std::optional<Term> value_of(const Entity& entity, Term key) {
    const auto found = std::ranges::find(entity.attributes, key, &Attribute::key);
    if (found == entity.attributes.end()) return std::nullopt;
    return found->value;
}

} // namespace chartlore
