#include "learn/sample.hpp"

#include "corpus/split.hpp"
#include "learn/anchors.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <cmath>
#include <set>

namespace chartlore {
namespace {

/// Beside people's pairs, a rule-derived one counts at most this much, and all of them at most this share.
constexpr double most_derived_weight = 0.25;
constexpr double most_derived_share = 0.5;

/// An example beats many alternatives, so in all it says about as much as this many pairs.
constexpr double pairs_per_example = 10;

/// A revision weighs at least as much as this many judgements. With less, the penalty on large changes would
/// spread what one rule can say over many.
constexpr double least_revision_weight = 20;

/// A smaller lead, in margins, is guarded no more stiffly than this one.
constexpr double least_guarded_lead = 0.2;

std::vector<double> weights_of(const Dataset& dataset, std::span<const std::size_t> pairs,
                               const Weighing& weighing) {
    const std::vector<RankedPair>& all = dataset.corpus->pairs;
    std::map<std::string_view, double> source_weights;
    std::set<std::uint64_t> judged_families;
    double derived = 0;
    double judged = 0;
    for (const std::size_t p : pairs) {
        source_weights[all[p].source] += all[p].weight;
        (all[p].is_rule_derived() ? derived : judged) += all[p].weight;
        if (!all[p].is_rule_derived() && all[p].weight > 0) judged_families.insert(dataset.families[p]);
    }
    const double factor =
        judged == 0 ? 1
                    : weighing.derived_weight.value_or(std::min(
                          most_derived_weight, most_derived_share * judged / std::max(derived, judged)));
    return mapped(pairs, [&](std::size_t p) {
        if (all[p].weight == 0 || dataset.better(p) == dataset.worse(p)) return 0.0; // nothing to learn from
        const double weight =
            all[p].weight / (weighing.balances_sources ? std::sqrt(source_weights[all[p].source]) : 1);
        if (!all[p].is_rule_derived())
            return all[p].is_inferred
                       ? weight * pairs_per_example * (weighing.emphasis.empty() ? 1 : weighing.emphasis[p])
                       : weight;
        return !weighing.derived_weight && judged_families.contains(dataset.families[p]) ? 0
                                                                                         : weight * factor;
    });
}

/// What the rows' weights should add up to.
double total_weight(const Dataset& dataset, std::span<const std::size_t> pairs,
                    std::span<const double> weights, bool counts_copies) {
    std::set<std::string_view> examples;
    std::set<std::pair<DesignId, DesignId>> rows;
    std::array<double, 2> copies{}; // of people's pairs, and of rule-derived ones
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const RankedPair& pair = dataset.corpus->pairs[pairs[i]];
        if (weights[i] == 0) continue;
        if (pair.is_inferred) {
            examples.insert(pair.seed);
        } else {
            rows.emplace(dataset.better(pairs[i]), dataset.worse(pairs[i]));
            ++copies.at(pair.is_rule_derived() ? 1 : 0);
        }
    }
    const double judgements = copies[0] + (copies[1] * (copies[0] > 0 ? most_derived_weight : 1));
    return (counts_copies ? judgements : static_cast<double>(rows.size())) +
           (pairs_per_example * static_cast<double>(examples.size()));
}

} // namespace

double Prior::lead_of(const Design& better, const Design& worse) const {
    double lead = 0;
    for (std::size_t r = 0; r < weights.size(); ++r)
        lead += static_cast<double>(weights[r]) * (worse.base_counts[r] - better.base_counts[r]);
    return lead / margin;
}

Sample sample_of(const Dataset& dataset, std::span<const std::size_t> pairs, const Weighing& weighing,
                 const Prior& prior) {
    const std::vector<double> weights = weights_of(dataset, pairs, weighing);
    const Groups groups = groups_of(*dataset.corpus, dataset.families, pairs);
    std::vector<std::tuple<DesignId, DesignId, std::uint64_t, std::uint64_t, double>> ranked;
    std::vector<DesignId> ids;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (weights[i] == 0) continue;
        const std::string& table = dataset.corpus->pairs[pairs[i]].table;
        ranked.emplace_back(dataset.better(pairs[i]), dataset.worse(pairs[i]), groups.ids[i],
                            table.empty() ? 0 : hash_text(table), weights[i]);
        append(ids, std::array{dataset.better(pairs[i]), dataset.worse(pairs[i])});
    }
    std::ranges::sort(ranked);
    sort_unique(ids);
    Sample sample{.designs = mapped(ids, [&](DesignId id) { return &dataset.designs[index_of(id)]; })};

    const auto position = [&](DesignId id) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(ids, id) - ids.begin());
    };
    std::vector<Row>& rows = sample.training.rows;
    double total = 0;
    for (const auto& [better, worse, group, table, weight] : ranked) {
        const Row row{position(better), position(worse), 0, group, table};
        if (rows.empty() || rows.back().better != row.better || rows.back().worse != row.worse)
            rows.push_back(row);
        if (rows.back().table != table) rows.back().table = 0;
        rows.back().weight += weight;
        total += weight;
    }
    const double wanted = std::max(total_weight(dataset, pairs, weights, prior.is_revised),
                                   prior.is_revised ? least_revision_weight : 0);
    for (Row& row : rows) {
        row.weight /= total / wanted;
        row.lead = prior.lead_of(*sample.designs[row.better], *sample.designs[row.worse]);
        row.offset = row.lead;
        if (!prior.is_revised || row.lead <= 0) continue;
        // A pair that a base ranks rightly demands no more than the lead that it has.
        row.offset = std::max(row.lead, 1.0);
        row.stiffness = 1 / std::pow(std::clamp(row.lead, least_guarded_lead, 1.0), 2);
    }
    if (prior.is_revised) add_anchors(sample, dataset, pairs, weighing.upsets, prior);
    sample.training.designs = mapped(sample.designs, [](const Design* design) { return &design->profile; });
    sample.offsets = mapped(rows, &Row::offset);
    return sample;
}

} // namespace chartlore
