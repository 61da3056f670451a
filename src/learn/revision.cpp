#include "learn/revision.hpp"

#include "learn/tally.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace chartlore {
namespace {

/// Digits of a pair's hash. A new pair is taken for one of 100,000 others once in about 40,000 times.
constexpr std::size_t hash_digits = 8;

/// Ids and order do not count.
std::uint64_t content_hash(const Chart& chart) {
    std::vector<std::uint64_t> hashes(chart.entities.size());
    for (std::size_t e = hashes.size(); e-- > 0;) {
        const Entity& entity = chart.entities[e];
        for (const auto& [key, value] : entity.attributes) hashes[e] += mix(key.hash(), value.hash());
        if (e != root_index) hashes[entity.parent] += mix(entity.kind.hash(), hashes[e]);
    }
    return hashes[root_index];
}

/// An example counts as seen with whatever alternatives.
std::vector<std::string> pair_hashes(const Corpus& corpus) {
    const std::vector<std::uint64_t> charts = mapped(corpus.charts, content_hash);
    return mapped(corpus.pairs, [&](const RankedPair& pair) {
        const auto [low, high] = std::minmax(charts[index_of(pair.better)],
                                             charts[index_of(pair.is_inferred ? pair.better : pair.worse)]);
        return fmt::format("{:016x}", mix(mix(0, low), high)).substr(0, hash_digits);
    });
}

std::set<std::string> recorded_hashes(const KnowledgeBase& kb) {
    std::set<std::string> hashes;
    for (std::size_t start = 0; start < kb.seen.size(); start += hash_digits)
        hashes.insert(kb.seen.substr(start, hash_digits));
    return hashes;
}

void compare_verdicts(Revision& revision, const Model& model, const Dataset& dataset) {
    const std::vector<RankedPair>& pairs = dataset.corpus->pairs;
    const std::vector<std::int64_t> leads = leads_of(model, dataset, indices(pairs.size()));
    Tally before;
    for (std::size_t p = 0; p < pairs.size(); ++p) {
        const std::int64_t old_lead = dataset.base_lead(p);
        before.add(credit_for(static_cast<double>(old_lead)), pairs[p].weight);
        if (pairs[p].weight > 0 && (old_lead > 0) != (leads[p] > 0))
            (leads[p] > 0 ? revision.now_right : revision.now_wrong).push_back(p);
    }
    revision.base_accuracy = before.accuracy().value_or(0.5);

    const std::vector<std::size_t> firsts = parallel_map(dataset.probes.size(), [&](std::size_t p) {
        const auto costs =
            mapped(dataset.probes[p].designs, [&](const Design& design) { return cost_of(model, design); });
        return static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
    });
    for (std::size_t p = 0; p < firsts.size(); ++p) {
        if (firsts[p] != 0) revision.switches.push_back({p, firsts[p]});
    }
}

} // namespace

Revision revision_of(const Model& model, const KnowledgeBase& kb, const Dataset& dataset) {
    if (!dataset.has_base()) return {};
    Revision revision{.dropped = mapped(dataset.base.rules, &Rule::name)};
    for (std::size_t r = 0; r < model.rules.size(); ++r) {
        const WeightedRule& rule = model.rules[r];
        const std::string& name = kb.rules[r].name;
        std::erase(revision.dropped, name);
        if (!rule.inherited) {
            revision.added.push_back(name);
            continue;
        }
        if (!rule.is_tested) revision.untested.push_back(name);
        if (const int old = dataset.base.rules[*rule.inherited].weight; old != rule.weight)
            revision.reweighted.push_back({name, old, rule.weight});
    }
    compare_verdicts(revision, model, dataset);
    return revision;
}

std::vector<bool> seen_pairs(const KnowledgeBase& kb, const Corpus& corpus) {
    if (!kb.seen.empty()) {
        const std::set<std::string> recorded = recorded_hashes(kb);
        return mapped(pair_hashes(corpus), [&](const std::string& hash) { return recorded.contains(hash); });
    }
    std::set<std::string> sources;
    for (const Rule& rule : kb.rules) {
        for (const auto& [source, votes] : rule.evidence.value_or(Evidence{}).by_source)
            sources.insert(source);
    }
    return mapped(corpus.pairs, [&](const RankedPair& pair) { return sources.contains(pair.source); });
}

std::string record_of_pairs(const KnowledgeBase& base, const Corpus& corpus) {
    std::set<std::string> hashes = recorded_hashes(base);
    for (std::string& hash : pair_hashes(corpus)) hashes.insert(std::move(hash));
    return fmt::to_string(fmt::join(hashes, ""));
}

} // namespace chartlore
