#include "learn/sample.hpp"

#include "corpus/split.hpp"
#include "learn/analogy.hpp"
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

/// A probe's first choice is anchored against this many of its closest rivals.
constexpr std::size_t rivals_anchored = 60;

/// An anchor's weight, as a share of that of the pairs which the base gets wrong. It is enough to choose
/// among the rules that put those right, and too little to stop them.
constexpr double anchor_share = 0.003;

/// Where the pairs want another first choice, its rows against the old one and against the charts between the
/// two weigh this many anchors each. It need only be clearly ahead of them, and not by a whole margin.
constexpr double displaced_anchors = 40;
constexpr double overtaken_anchors = 8;
constexpr double lead_on_overtaking = 0.3;

/// A revision weighs at least as much as this many judgements. With less, the penalty on large changes would
/// spread what one rule can say over many.
constexpr double least_revision_weight = 20;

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

double lead_of(const Design& better, const Design& worse, const Prior& prior) {
    double lead = 0;
    for (std::size_t r = 0; r < prior.weights.size(); ++r)
        lead += static_cast<double>(prior.weights[r]) * (worse.base_counts[r] - better.base_counts[r]);
    return lead / prior.margin;
}

/// A pair that a base ranks rightly demands no more than the lead that it has.
void set_lead(Row& row, const Sample& sample, const Prior& prior) {
    row.lead = lead_of(*sample.designs[row.better], *sample.designs[row.worse], prior);
    row.offset = prior.is_revised && row.lead > 0 ? std::max(row.lead, 1.0) : row.lead;
}

/// Rows in which a probe's `wanted` chart beats its closest rivals. `unit` is the weight of an anchor.
void anchor_choice(Sample& sample, const Probe& probe, std::size_t wanted, const Prior& prior, double unit) {
    const auto first = static_cast<std::uint32_t>(sample.designs.size());
    sample.designs.push_back(&probe.designs[wanted]);
    for (std::size_t rival = 0; rival < std::min(probe.designs.size(), rivals_anchored); ++rival) {
        if (rival == wanted) continue;
        Row row{first, static_cast<std::uint32_t>(sample.designs.size()), unit};
        sample.designs.push_back(&probe.designs[rival]);
        set_lead(row, sample, prior);
        if (row.lead <= 0) {
            if (wanted == 0 || (rival != 0 && are_variations(probe.charts[wanted], probe.charts[rival])))
                continue;
            row.weight *= rival == 0 ? displaced_anchors : overtaken_anchors;
            row.offset += 1 - lead_on_overtaking;
        }
        sample.training.rows.push_back(row);
    }
}

void add_anchors(Sample& sample, const Dataset& dataset, std::span<const std::size_t> pairs,
                 const Prior& prior) {
    Training& training = sample.training;
    double wrong = 0;
    for (const Row& row : training.rows) wrong += row.lead <= 0 ? row.weight : 0;
    if (wrong == 0) return;
    const std::size_t judged_designs = sample.designs.size();
    const std::size_t judged_rows = training.rows.size();
    for (std::size_t probe = 0; const std::optional<std::size_t> wanted : wanted_choices(dataset, pairs)) {
        if (wanted) anchor_choice(sample, dataset.probes[probe], *wanted, prior, anchor_share * wrong);
        ++probe;
    }
    training.anchor_designs = sample.designs.size() - judged_designs;
    training.anchor_rows = training.rows.size() - judged_rows;
}

} // namespace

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
        set_lead(row, sample, prior);
    }
    if (prior.is_revised) add_anchors(sample, dataset, pairs, prior);
    sample.training.designs = mapped(sample.designs, [](const Design* design) { return &design->profile; });
    sample.offsets = mapped(rows, &Row::offset);
    return sample;
}

} // namespace chartlore
