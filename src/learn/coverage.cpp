#include "learn/coverage.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// A spelling is suspect only beside one that is this many times as common.
constexpr std::size_t min_frequency_ratio = 4;

/// A key with more values than this holds free text or numbers, which are not checked for spelling.
constexpr std::size_t max_spellchecked_values = 200;

std::string setting(Term key, Term value) { return fmt::format("{} = {}", key.label(), value.label()); }

struct Usage {
    std::set<Term> kinds;
    std::map<Term, std::size_t> values;
    std::size_t uses = 0;
};

struct UsageCounts {
    std::map<Term, Usage> keys;
    std::map<Term, std::size_t> entities;
};

template <class Visit>
void for_each_stated(const Profile& profile, Visit visit) {
    for (const Node& node : profile.nodes) {
        for (const auto& [property, value] : node.traits) {
            if (property.origin == Property::Origin::stated) visit(node.kind, property.key, value);
        }
    }
}

UsageCounts count_usage(const Dataset& dataset) {
    UsageCounts counts;
    for (const Design& design : dataset.designs) {
        for (const Node& node : design.profile.nodes) ++counts.entities[node.kind];
        for_each_stated(design.profile, [&](Term kind, Term key, Term value) {
            Usage& usage = counts.keys[key];
            usage.kinds.insert(kind);
            ++usage.values[value];
            ++usage.uses;
        });
    }
    return counts;
}

/// A key with one of its words, or a numeric key as a whole.
using Aspect = std::pair<Term, std::optional<Term>>;

/// For each aspect, the pairs whose sides differ in it.
std::map<Aspect, std::vector<std::size_t>> contrasts_of(const Dataset& dataset) {
    std::map<Aspect, std::vector<std::size_t>> contrasts;
    for (std::size_t p = 0; p < dataset.corpus->pairs.size(); ++p) {
        std::map<Aspect, std::uint64_t>
            balance; // sums of hashes, which cancel if both sides have the same values
        for (const bool is_better : {true, false}) {
            const Design& design =
                dataset.designs[index_of(is_better ? dataset.better(p) : dataset.worse(p))];
            for_each_stated(design.profile, [&](Term, Term key, Term value) {
                balance[{key, value.as_number() ? std::nullopt : std::optional{value}}] +=
                    is_better ? value.hash() : -value.hash();
            });
        }
        for (const auto& [aspect, rest] : balance) {
            if (rest != 0) contrasts[aspect].push_back(p);
        }
    }
    return contrasts;
}

std::vector<std::vector<std::string>>
confounded_in(const std::map<Aspect, std::vector<std::size_t>>& contrasts) {
    std::map<std::vector<std::size_t>, std::vector<Aspect>> by_pairs;
    for (const auto& [aspect, pairs] : contrasts) by_pairs[pairs].push_back(aspect);
    std::vector<std::vector<std::string>> groups;
    for (const auto& [pairs, aspects] : by_pairs) {
        if (aspects.front().first == aspects.back().first)
            continue; // one key's values trade places, of course
        groups.push_back(mapped(aspects, [](const Aspect& aspect) {
            return aspect.second ? setting(aspect.first, *aspect.second) : aspect.first.label();
        }));
    }
    return groups;
}

/// The label of the entry in `counts` that `term` is most likely a misspelling of.
std::optional<std::string> better_spelling(Term term, const std::map<Term, std::size_t>& counts,
                                           std::string (*spelling)(Term)) {
    const std::size_t enough = min_frequency_ratio * counts.at(term);
    std::vector<std::string> common;
    for (const auto& [other, count] : counts) {
        if (count >= enough && !other.as_number()) common.push_back(spelling(other));
    }
    return likely_meant(spelling(term), common);
}

std::vector<Misspelling> misspellings_in(const UsageCounts& counts, const Dataset& dataset) {
    const auto owner = [](Term key) {
        return key.is_tuple() && !key.parts().empty() ? key.parts().front().label() + "." : "";
    };
    std::map<std::string, std::map<Term, std::size_t>> by_owner;
    for (const auto& [key, usage] : counts.keys) by_owner[owner(key)][key] = usage.uses;
    for (const auto* known : {&dataset.domain.declared, &dataset.domain.ignored}) {
        for (const Term& key : *known) by_owner[owner(key)][key] = SIZE_MAX / min_frequency_ratio;
    }

    std::vector<Misspelling> found;
    if (dataset.corpus->respelt > 0) found.push_back({"field.unqiue", "field.unique", true});
    for (const auto& [key, usage] : counts.keys) {
        if (const auto meant = better_spelling(key, by_owner[owner(key)], property_of)) {
            found.push_back({key.label(), owner(key) + *meant});
        }
        if (usage.values.size() > max_spellchecked_values) continue;
        for (const auto& [value, count] : usage.values) {
            const auto meant = value.as_number() || dataset.domain.lists(key, value)
                                   ? std::nullopt
                                   : better_spelling(value, usage.values, [](Term t) { return t.label(); });
            if (meant) found.push_back({setting(key, value), setting(key, Term::text(*meant))});
        }
    }
    return found;
}

} // namespace

std::vector<Misspelling> misspellings_of(const Dataset& dataset) {
    return misspellings_in(count_usage(dataset), dataset);
}

Coverage coverage_of(const Dataset& dataset) {
    const UsageCounts counts = count_usage(dataset);
    const auto contrasts = contrasts_of(dataset);
    Coverage coverage{.confounded = confounded_in(contrasts),
                      .misspellings = misspellings_in(counts, dataset)};
    for (const Term& key : dataset.domain.declared) {
        if (!counts.keys.contains(key) && !dataset.domain.ignored.contains(key))
            coverage.absent.push_back(key.label());
    }
    for (const auto& [key, usage] : counts.keys) {
        std::size_t owners = 0;
        for (const Term& kind : usage.kinds) owners += counts.entities.at(kind);
        const auto contrast = contrasts.lower_bound({key, std::nullopt});
        if (usage.values.size() == 1 && usage.uses == owners) {
            const auto withholds = [&](const Drawing& drawing) { return drawing.withholds(key); };
            coverage.constant.push_back(std::ranges::any_of(dataset.corpus->drawings, withholds)
                                            ? key.label()
                                            : setting(key, usage.values.begin()->first));
        } else if (contrast == contrasts.end() || contrast->first.first != key) {
            coverage.never_contrasted.push_back(key.label());
        }
    }
    return coverage;
}

} // namespace chartlore
