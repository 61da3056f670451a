#include "learn/analogy.hpp"

#include "corpus/sketch.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

namespace chartlore {
namespace {

/// A change is consistently preferred if it has this many times the votes of its reverse.
constexpr double consistent_ratio = 4;

/// What a chart does, in words that name no field.
using Traits = std::multiset<std::string>;

/// From the coarsest to the finest: with no regard to which axis is which, with that, and with the scales.
using TraitLevels = std::array<Traits, 3>;

TraitLevels trait_levels_of(const Chart& chart) {
    const Sketch sketch = sketch_of(chart).value_or(Sketch{});
    TraitLevels levels{{{sketch.mark}, {sketch.mark}, {sketch.mark}}};
    for (const auto& [field, part] : sketch.parts) {
        const std::string place = is_among(part.channel, "x y")       ? "axis"
                                  : is_among(part.channel, "row col") ? "panel"
                                                                      : part.channel;
        for (std::size_t level = 0; level < levels.size(); ++level) {
            levels.at(level).insert(part.type + " on " + (level == 1 ? part.channel : place));
            for (const auto& words :
                 std::span{part.treatments}.first(level == 2 ? part.treatments.size() : 1)) {
                for (const std::string& word : words) levels.at(level).insert(part.type + " " + word);
            }
        }
    }
    return levels;
}

std::vector<std::string> field_types_of(const Chart& chart) {
    const Sketch sketch = sketch_of(chart).value_or(Sketch{});
    std::vector<std::string> types;
    for (const auto& [field, part] : sketch.parts) {
        if (!field.empty()) types.push_back(part.type);
    }
    std::ranges::sort(types);
    return types;
}

Traits without(const Traits& all, const Traits& some) {
    Traits rest;
    std::ranges::set_difference(all, some, std::inserter(rest, rest.end()));
    return rest;
}

/// What makes one chart of another, at the coarsest level at which they differ.
struct Difference {
    std::size_t level = 0;
    Traits removed;
    Traits added;
    auto operator<=>(const Difference&) const = default;
};

Difference difference_of(const TraitLevels& from, const TraitLevels& to) {
    std::size_t level = 0;
    while (level + 1 < from.size() && from.at(level) == to.at(level)) ++level;
    return {level, without(from.at(level), to.at(level)), without(to.at(level), from.at(level))};
}

/// The judgements of charts of one kind of request.
struct Verdicts {
    std::map<Difference, double> votes;
    std::set<Difference> overruling; ///< Those that the base does not prefer.
    std::set<Traits> voted_down;     ///< The worse charts of those, at the coarsest level.
};

/// Rule-derived pairs only count where nobody has judged any.
std::map<std::vector<std::string>, Verdicts> verdicts_by_request(const Dataset& dataset,
                                                                 std::span<const std::size_t> pairs) {
    const Corpus& corpus = *dataset.corpus;
    const bool are_all_derived =
        std::ranges::all_of(pairs, [&](std::size_t p) { return corpus.pairs[p].is_rule_derived(); });
    std::map<ChartId, std::pair<TraitLevels, std::vector<std::string>>> known;
    const auto about = [&](ChartId id) -> const auto& {
        const Chart& chart = corpus.charts[index_of(id)];
        if (!known.contains(id)) known[id] = {trait_levels_of(chart), field_types_of(chart)};
        return known[id];
    };
    std::map<std::vector<std::string>, Verdicts> verdicts;
    for (const std::size_t p : pairs) {
        const RankedPair& pair = corpus.pairs[p];
        if (pair.weight == 0 || (pair.is_rule_derived() && !are_all_derived)) continue;
        const Difference difference = difference_of(about(pair.worse).first, about(pair.better).first);
        Verdicts& own = verdicts[about(pair.worse).second];
        own.votes[difference] += pair.weight;
        if (dataset.base_lead(p) > 0) continue;
        own.overruling.insert(difference);
        own.voted_down.insert(about(pair.worse).first.front());
    }
    return verdicts;
}

std::optional<std::size_t> wanted_choice(const Probe& probe, const Verdicts& verdicts) {
    if (verdicts.overruling.empty()) return 0;
    const std::vector<TraitLevels> charts = mapped(probe.charts, trait_levels_of);
    const auto votes_for = [&](const Difference& difference) {
        return verdicts.votes.contains(difference) ? verdicts.votes.at(difference) : 0;
    };
    std::optional<std::size_t> wanted;
    std::pair<double, std::ptrdiff_t> best;
    for (std::size_t c = 1; c < charts.size(); ++c) {
        const Difference difference = difference_of(charts.front(), charts[c]);
        const double against = votes_for(difference_of(charts[c], charts.front()));
        if (!verdicts.overruling.contains(difference) || votes_for(difference) < consistent_ratio * against)
            continue;
        // Of charts that make the same change, the one that makes fewest others.
        const std::pair merit{votes_for(difference),
                              -static_cast<std::ptrdiff_t>(count_unshared(charts.front()[1], charts[c][1]))};
        if (!wanted || merit > best) std::tie(wanted, best) = std::pair{c, merit};
    }
    return wanted || verdicts.voted_down.contains(charts.front().front()) ? wanted : 0;
}

} // namespace

std::vector<std::optional<std::size_t>> wanted_choices(const Dataset& dataset,
                                                       std::span<const std::size_t> pairs) {
    if (dataset.probes.empty()) return {};
    auto verdicts = verdicts_by_request(dataset, pairs);
    return mapped(dataset.probes, [&](const Probe& probe) {
        return wanted_choice(probe, verdicts[field_types_of(probe.charts.front())]);
    });
}

bool are_variations(const Chart& a, const Chart& b) {
    return trait_levels_of(a).front() == trait_levels_of(b).front();
}

} // namespace chartlore
