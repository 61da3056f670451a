#include "learn/anchors.hpp"

#include "learn/analogy.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

/// A probe's first choice is anchored against this many of its closest rivals.
constexpr std::size_t rivals_anchored = 60;

/// An anchor's weight, as a share of that of the pairs which the base gets wrong. It is enough to choose
/// among the rules that put those right, and too little to stop them. It stops growing, so that many pairs
/// outweigh all anchors.
constexpr double anchor_share = 0.003;
constexpr double most_wrong_weight = 40;

/// Where the pairs want another first choice, its rows against the old one and against the charts between the
/// two weigh this many anchors each. So does the row of an upset.
constexpr double displaced_anchors = 40;
constexpr double overtaken_anchors = 8;

/// In those rows the wanted chart need only be clearly ahead, and not by a whole margin.
constexpr double clear_lead = 0.3;

/// Where the first choice is to change, any variation of the wanted chart will do.
bool is_rival(const Probe& probe, std::size_t wanted, std::size_t other) {
    return other != wanted &&
           (wanted == 0 || other == 0 || !are_variations(probe.charts[wanted], probe.charts[other]));
}

void anchor_choice(Sample& sample, const Probe& probe, std::size_t wanted,
                   std::span<const std::size_t> upsets, const Prior& prior, double unit) {
    const auto first = static_cast<std::uint32_t>(sample.designs.size());
    sample.designs.push_back(&probe.designs[wanted]);
    const auto add_row = [&](std::size_t rival, bool insists) {
        const double lead = prior.lead_of(probe.designs[wanted], probe.designs[rival]);
        const bool overtakes = wanted != 0 && lead <= 0;
        const double anchors = insists || (overtakes && rival == 0) ? displaced_anchors
                               : overtakes                          ? overtaken_anchors
                                                                    : 1;
        const double offset = insists || overtakes ? lead + 1 - clear_lead : lead;
        sample.training.rows.push_back({.better = first,
                                        .worse = static_cast<std::uint32_t>(sample.designs.size()),
                                        .weight = unit * anchors,
                                        .lead = lead,
                                        .offset = overtakes ? offset : std::max(offset, 1.0)});
        sample.designs.push_back(&probe.designs[rival]);
    };
    for (std::size_t rival = 0; rival < std::min(probe.designs.size(), rivals_anchored); ++rival) {
        if (is_rival(probe, wanted, rival)) add_row(rival, false);
    }
    for (const std::size_t rival : upsets) add_row(rival, true);
}

} // namespace

void add_anchors(Sample& sample, const Dataset& dataset, std::span<const std::size_t> pairs,
                 std::span<const Upset> upsets, const Prior& prior) {
    Training& training = sample.training;
    double wrong = 0;
    for (const Row& row : training.rows) wrong += row.lead <= 0 ? row.weight : 0;
    if (wrong == 0) return;
    const std::size_t judged_designs = sample.designs.size();
    const std::size_t judged_rows = training.rows.size();
    const std::vector<std::optional<std::size_t>> wanted = wanted_choices(dataset, pairs);
    for (std::size_t probe = 0; probe < wanted.size(); ++probe) {
        std::vector<std::size_t> own;
        for (const Upset& upset : upsets) {
            if (upset.probe == probe) own.push_back(upset.chart);
        }
        if (const std::optional<std::size_t> chart = wanted[probe])
            anchor_choice(sample, dataset.probes[probe], *chart, own, prior,
                          anchor_share * std::min(wrong, most_wrong_weight));
    }
    training.anchor_designs = sample.designs.size() - judged_designs;
    training.anchor_rows = training.rows.size() - judged_rows;
}

std::vector<Upset> upsets_under(const std::function<std::int64_t(const Design&)>& cost,
                                const Dataset& dataset, std::span<const std::size_t> pairs) {
    std::vector<Upset> upsets;
    for (std::size_t p = 0; const std::optional<std::size_t> wanted : wanted_choices(dataset, pairs)) {
        const Probe& probe = dataset.probes[p];
        const std::vector<std::int64_t> costs = mapped(probe.designs, std::cref(cost));
        const auto first = static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
        if (wanted && is_rival(probe, *wanted, first)) upsets.push_back({p, first});
        ++p;
    }
    return upsets;
}

} // namespace chartlore
