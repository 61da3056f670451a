#include "learn/exceptions.hpp"

#include "learn/mine/bits.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

/// Among fewer designs, one rule often lies within another by chance.
constexpr std::size_t designs_to_trust = 50;

constexpr std::size_t most_designs = 20'000;

bool has_all_tests_of(const Feature& narrow, const Feature& broad) {
    return !broad.conditions.empty() && std::ranges::all_of(broad.conditions, [&](const Condition& wanted) {
        return std::ranges::any_of(narrow.conditions, [&](const Condition& own) {
            return own.test == wanted.test && own.negated == wanted.negated;
        });
    });
}

/// Whether `broad` counts each entity that `narrow` does, or that entity's parent or a child of it.
bool covers(const Feature& broad, const Feature& narrow, const Profile& profile) {
    const auto is_counted = [&](EntityIndex e) { return count_at(profile, e, broad) > 0; };
    for (EntityIndex e = 0; e < profile.nodes.size(); ++e) {
        if (count_at(profile, e, narrow) == 0 || is_counted(e)) continue;
        const Node& node = profile.nodes[e];
        if (broad.subject == narrow.subject ||
            !(is_counted(node.parent) || std::ranges::any_of(node.children, is_counted)))
            return false;
    }
    return true;
}

} // namespace

void mark_exceptions(KnowledgeBase& kb, const Model& model, const Dataset& dataset) {
    std::vector<const Design*> designs = mapped(evenly_spaced(dataset.designs.size(), most_designs),
                                                [&](std::size_t d) { return &dataset.designs[d]; });
    for (const Probe& probe : dataset.probes) append(designs, addresses_of(probe.designs));
    const std::vector<Bits> applies = parallel_map(model.rules.size(), [&](std::size_t r) {
        Bits own{designs.size()};
        for (std::size_t d = 0; d < designs.size(); ++d) {
            if (count_in(*designs[d], model.rules[r]) > 0) own.insert(d);
        }
        return own;
    });
    const std::vector<std::size_t> sizes = mapped(applies, &Bits::count);
    const auto corrects = [&](std::size_t narrow, std::size_t broad) {
        if ((kb.rules[narrow].weight > 0) == (kb.rules[broad].weight > 0) || sizes[narrow] >= sizes[broad])
            return false;
        Bits outside = applies[narrow];
        outside.intersect(applies[broad], true);
        const std::optional<Feature>& own = kb.rules[narrow].feature;
        const std::optional<Feature>& other = kb.rules[broad].feature;
        if (!outside.empty() || !own || !other) return false;
        // A rule that holds for most designs contains others that have nothing to do with it.
        const bool is_telling = own->subject == other->subject && designs.size() >= designs_to_trust &&
                                2 * sizes[broad] < designs.size();
        return (is_telling || has_all_tests_of(*own, *other)) &&
               std::ranges::all_of(
                   designs, [&](const Design* design) { return covers(*other, *own, design->profile); });
    };
    std::vector<std::size_t> narrowest_first = indices(sizes.size());
    std::ranges::stable_sort(narrowest_first, {}, [&](std::size_t r) { return sizes[r]; });
    for (std::size_t r = 0; r < model.rules.size(); ++r) {
        Rule& rule = kb.rules[r];
        if (model.rules[r].inherited) {
            const auto broad = std::ranges::find(kb.rules, rule.exception_to, &Rule::name);
            if (broad == kb.rules.end() || (broad->weight > 0) == (rule.weight > 0))
                rule.exception_to.clear();
        } else if (const auto broad = std::ranges::find_if(
                       narrowest_first, [&](std::size_t other) { return corrects(r, other); });
                   broad != narrowest_first.end()) {
            rule.exception_to = kb.rules[*broad].name;
        }
    }
}

} // namespace chartlore
