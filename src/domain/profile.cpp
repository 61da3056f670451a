#include "domain/profile.hpp"

#include "chartlore/error.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace chartlore {
namespace {

using Origin = Property::Origin;

enum Helper : std::uint8_t { derived_atom, measure_atom, linked_atom };

std::uint64_t fingerprint_of(const std::vector<Node>& nodes) {
    // How often an entity is linked to tells one field shown twice from two fields that are alike.
    std::vector<std::uint64_t> own(nodes.size());
    for (const Node& node : nodes) {
        for (const Link& link : node.links) own[link.target] += link.name.hash();
    }
    for (std::size_t n = 0; n < nodes.size(); ++n) {
        own[n] = mix(own[n], nodes[n].kind.hash());
        for (const auto& [property, value] : nodes[n].traits) {
            own[n] = mix(mix(mix(own[n], static_cast<std::uint64_t>(property.origin)), property.key.hash()),
                         value.hash());
        }
    }
    // Sums, so that the order of links and children does not count.
    std::vector<std::uint64_t> subtree(nodes.size());
    for (std::size_t n = nodes.size(); n-- > 0;) {
        std::uint64_t around = 0;
        for (const Link& link : nodes[n].links) around += mix(link.name.hash(), own[link.target]);
        for (const EntityIndex child : nodes[n].children) around += subtree[child];
        subtree[n] = mix(own[n], around);
    }
    return subtree[root_index];
}

Profile profile_of(const Chart& chart, std::span<const asp::Atom> atoms, const Domain& domain) {
    std::vector<Node> nodes(chart.entities.size());
    std::unordered_map<Term, EntityIndex> by_id;
    for (EntityIndex e = 0; e < nodes.size(); ++e) {
        const Entity& entity = chart.entities[e];
        by_id.emplace(entity.id, e);
        nodes[e].kind = entity.kind;
        nodes[e].parent = entity.parent;
        if (e != root_index) nodes[entity.parent].children.push_back(e);
        for (const Attribute& attribute : entity.attributes) {
            if (domain.is_design(attribute))
                nodes[e].traits.push_back({{Origin::stated, attribute.key}, attribute.value});
        }
    }
    for (const auto& [predicate, arguments] : atoms) {
        const Term name = arguments[0];
        const Term value = arguments[2];
        const auto refuse = [&](std::string_view what, Term found, const std::string& remedy) {
            throw InputError{
                fmt::format("the domain {} gives {} the {} {}", domain.name, name.asp(), what, found.asp()),
                remedy};
        };
        const auto entity = [&](Term id) {
            if (!by_id.contains(id)) refuse("unknown entity", id, "use an entity's id there");
            return by_id.at(id);
        };
        Node& node = nodes[entity(arguments[1])];
        if (predicate == derived_atom && domain.has_uncounted && name == uncounted_term()) {
            node.is_counted = false;
            std::erase(nodes[node.parent].children, entity(arguments[1]));
            continue;
        }
        if (predicate != linked_atom &&
            (domain.ignored.contains(name) || domain.ignored.contains(Term::text(name.label()))))
            continue;
        if (predicate == linked_atom) node.links.push_back({name, entity(value)});
        if (predicate == derived_atom) node.traits.push_back({{Origin::derived, name}, value});
        if (predicate != measure_atom) continue;
        if (!is_int32(value.as_number().value_or(0.5)))
            refuse("measure", value, "derive an integer, or use derived/3");
        node.traits.push_back({{Origin::measured, name}, value});
    }
    for (Node& node : nodes) {
        std::ranges::sort(node.traits);
        std::ranges::sort(node.links);
        node.traits.shrink_to_fit();
    }
    const std::uint64_t fingerprint = fingerprint_of(nodes);
    return {std::move(nodes), fingerprint};
}

bool is_within(Term value, const Test& test) {
    const std::optional<double> number = value.as_number();
    return number && (!test.low || number >= test.low->as_number()) &&
           (!test.high || number < test.high->as_number());
}

void take_step(const Profile& profile, EntityIndex from, const Step& step,
               std::vector<EntityIndex>& reached) {
    const Node& node = profile.nodes[from];
    switch (step.move) {
    case Step::Move::root: reached.push_back(root_index); break;
    case Step::Move::parent:
        if (node.parent != root_index && profile.nodes[node.parent].kind == step.name)
            reached.push_back(node.parent);
        break;
    case Step::Move::child:
        for (const EntityIndex index : node.children) {
            const Node& child = profile.nodes[index];
            if (child.kind != step.name) continue;
            if (!step.tag ||
                contains(child.traits, Trait{{Origin::stated, step.tag->key}, step.tag->value})) {
                reached.push_back(index);
            }
        }
        break;
    case Step::Move::link:
        for (const Link& link : node.links) {
            if (link.name == step.name) reached.push_back(link.target);
        }
    }
}

} // namespace

Profiler::Profiler(const Domain& domain)
    : domain_{&domain}, deriver_{domain.helpers, {{"derived", 3}, {"measure", 3}, {"linked", 3}}} {}

std::vector<Profile> Profiler::profiles_of(std::span<const Chart> charts, const Observer& observer) const {
    std::vector<Profile> profiles(charts.size());
    const auto take = [&](std::size_t c, std::span<const asp::Atom> atoms) {
        profiles[c] = profile_of(charts[c], atoms, *domain_);
    };
    deriver_.derive(charts, take, observer);
    return profiles;
}

void follow(const Profile& profile, EntityIndex start, const Path& path, std::vector<EntityIndex>& reached) {
    reached.assign(1, start);
    for (const Step& step : path) {
        const std::size_t before = reached.size();
        for (std::size_t i = 0; i < before; ++i) take_step(profile, reached[i], step, reached);
        reached.erase(reached.begin(), reached.begin() + static_cast<std::ptrdiff_t>(before));
    }
}

bool passes(const Trait& trait, const Test& test) {
    if (trait.property != test.property) return false;
    if (test.form == Test::Form::equals) return contains(test.values, trait.value);
    return test.form == Test::Form::has || is_within(trait.value, test);
}

bool passes(const Node& node, const Test& test) {
    if (test.form == Test::Form::exists) return true;
    constexpr std::size_t few = 64; // up to which a plain scan is quicker than a search
    std::span<const Trait> traits = node.traits;
    if (traits.size() > few) traits = std::ranges::equal_range(traits, test.property, {}, &Trait::property);
    return std::ranges::any_of(traits, [&](const Trait& trait) { return passes(trait, test); });
}

bool holds(const Profile& profile, EntityIndex entity, const Condition& condition) {
    thread_local std::vector<EntityIndex> reached;
    follow(profile, entity, condition.path, reached);
    const auto passing = [&](EntityIndex end) { return passes(profile.nodes[end], condition.test); };
    return std::ranges::any_of(reached, passing) != condition.negated;
}

} // namespace chartlore
