#include "learn/dataset.hpp"

#include "chartlore/error.hpp"
#include "domain/compile.hpp"
#include "rules/compose.hpp"
#include "support/json.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

/// The base's counts on each chart, after checking that the domain's helpers leave them as they were.
std::vector<std::vector<int>> base_counts(const KnowledgeBase& base, const KnowledgeBase& merged,
                                          std::span<const Chart> charts, const Observer& observer) {
    if (base.rules.empty()) return std::vector<std::vector<int>>(charts.size());
    std::vector<std::vector<int>> counts = count_rules(merged, charts, observer);
    if (merged.helpers != base.helpers && counts != count_rules(base, charts, observer)) {
        throw InputError{
            "the domain and the base knowledge base define the same helpers differently",
            "use the base's own domain, and move any edit of a helper in its soft.lp into a domain file"};
    }
    return counts;
}

void check_charts(const Corpus& corpus, const Domain& domain) {
    std::vector<bool> is_checked(corpus.charts.size());
    for (const RankedPair& pair : corpus.pairs) {
        for (const auto& [side, id] :
             {std::pair{"positive chart", pair.better}, std::pair{"negative chart", pair.worse}}) {
            if (is_checked[index_of(id)]) continue;
            is_checked[index_of(id)] = true;
            at_place(pair.place, [&] {
                at_place({.part = side}, [&] { check_references(corpus.charts[index_of(id)], domain); });
            });
        }
    }
}

/// The attributes of a chart that its domain knows to be design, and yet ignores.
std::vector<Attribute> ignored_design(const Chart& chart, const Domain& domain) {
    std::vector<Attribute> attributes;
    for (const Entity& entity : chart.entities) {
        std::ranges::copy_if(
            entity.attributes, std::back_inserter(attributes), [&](const Attribute& attribute) {
                return entity.kind.label() != "field" && domain.declared.contains(attribute.key) &&
                       domain.ignored.contains(attribute.key);
            });
    }
    std::ranges::sort(attributes);
    return attributes;
}

/// A base's domain may ignore what its own pairs were silent on, such as a zero baseline. Where new pairs
/// differ in nothing else, it no longer does. Returns whether there are any.
bool heed_sole_differences(Domain& domain, const Corpus& corpus, std::span<const Profile> profiles) {
    std::vector<Attribute> differences;
    for (const RankedPair& pair : corpus.pairs) {
        if (profiles[index_of(pair.better)].fingerprint != profiles[index_of(pair.worse)].fingerprint)
            continue;
        std::ranges::set_symmetric_difference(ignored_design(corpus.charts[index_of(pair.better)], domain),
                                              ignored_design(corpus.charts[index_of(pair.worse)], domain),
                                              std::back_inserter(differences));
    }
    for (const Attribute& attribute : differences) domain.ignored.erase(attribute.key);
    return !differences.empty();
}

} // namespace

Dataset prepare(const Corpus& corpus, const std::optional<Domain>& domain, const KnowledgeBase& given,
                const Observer& observer) {
    const auto chosen_domain = [&] {
        if (domain) return *domain;
        if (given.domain.empty()) return load_domain(infer_domain(corpus.charts));
        return at_place({.part = "the base's domain"},
                        [&] { return compile_domain(parse_json(given.domain)); });
    };
    Dataset dataset{&corpus, ignoring_names(chosen_domain(), corpus.charts)};
    const KnowledgeBase base = dataset.base = with_written_rules(given, dataset.domain);
    check_charts(corpus, dataset.domain);
    dataset.domain.helpers = dataset.base.helpers = merged_helpers(dataset.domain, base);
    std::vector<Profile> profiles = profile_charts(corpus.charts, dataset.domain, observer);
    if (!domain && !given.domain.empty() && heed_sole_differences(dataset.domain, corpus, profiles))
        profiles = profile_charts(corpus.charts, dataset.domain, observer);
    std::vector<std::vector<int>> counts = base_counts(base, dataset.base, corpus.charts, observer);

    for (const RankedPair& pair : corpus.pairs) {
        const auto [low, high] = std::minmax(profiles[index_of(pair.better)].fingerprint,
                                             profiles[index_of(pair.worse)].fingerprint);
        dataset.families.push_back(mix(mix(0, low), high));
    }

    const auto identity = [&](std::size_t c) { return std::tie(profiles[c].fingerprint, counts[c]); };
    std::vector<std::size_t> order = indices(profiles.size());
    std::ranges::stable_sort(order, {}, identity);
    dataset.design_of.resize(order.size());
    for (const std::size_t c : order) {
        const Design* last = dataset.designs.empty() ? nullptr : &dataset.designs.back();
        if (last == nullptr || std::tie(last->profile.fingerprint, last->base_counts) != identity(c)) {
            dataset.designs.push_back({std::move(profiles[c]), std::move(counts[c])});
        }
        dataset.design_of[c] = static_cast<DesignId>(dataset.designs.size() - 1);
    }
    return dataset;
}

std::int64_t Dataset::base_lead(std::size_t pair) const {
    return cost_of(base, designs[index_of(worse(pair))].base_counts) -
           cost_of(base, designs[index_of(better(pair))].base_counts);
}

void add_probes(Dataset& dataset, std::vector<std::vector<Chart>> charts) {
    std::vector<Chart> all;
    for (const std::vector<Chart>& own : charts) append(all, own);
    std::vector<Profile> profiles = profile_charts(all, dataset.domain);
    std::vector<std::vector<int>> counts = count_rules(dataset.base, all);
    for (std::size_t next = 0; std::vector<Chart>& own : charts) {
        if (own.empty()) continue;
        Probe& probe = dataset.probes.emplace_back(std::move(own));
        for (; probe.designs.size() < probe.charts.size(); ++next)
            probe.designs.push_back({std::move(profiles[next]), std::move(counts[next])});
    }
}

} // namespace chartlore
