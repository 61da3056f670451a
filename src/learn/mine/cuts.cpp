#include "learn/mine/cuts.hpp"

#include "learn/mine/boundaries.hpp"
#include "support/sequence.hpp"

#include <cmath>
#include <set>

namespace chartlore {
namespace {

/// The search and the steps of a rule use the coarse cuts, and a chosen rule is adjusted on the fine ones.
constexpr std::size_t coarse_cuts = 8;
constexpr std::size_t fine_cuts = 32;

/// With steps at many cuts, a rule could give each table a weight of its own. So a property whose values name
/// tables only has steps if it has at most this many.
constexpr std::size_t few_cuts = 5;

/// A gap is wide if it takes this share of the range of all values, or its ends are this far apart as a
/// ratio.
constexpr double wide_share = 0.1;
constexpr double wide_ratio = 1.2;

/// A value names a table if it occurs in this many designs, and they all show that one table.
constexpr std::size_t designs_to_name_a_table = 4;

/// Stands for the table of a design or a value that is found with several, or with none.
constexpr std::uint64_t no_one_table = 0;

/// Where one value of a property occurs.
struct Uses {
    std::size_t times = 0;
    std::set<std::size_t> designs;
    std::uint64_t table = no_one_table;

    [[nodiscard]] bool names_a_table() const {
        return table != no_one_table && designs.size() >= designs_to_name_a_table;
    }
};

using ValueUses = std::map<double, Uses>;

/// For each design. If all show one table, nothing can name it.
std::vector<std::uint64_t> tables_of(const Training& training) {
    std::vector<std::set<std::uint64_t>> tables(training.designs.size());
    std::set<std::uint64_t> all;
    for (const Row& row : training.judged_rows()) {
        for (auto* set : {&tables[row.better], &tables[row.worse], &all}) set->insert(row.table);
    }
    return mapped(tables, [&](const auto& own) {
        return own.size() == 1 && all.size() > 1 ? *own.begin() : no_one_table;
    });
}

std::map<Property, ValueUses> quantities_of(const Training& training, std::span<const std::size_t> sample) {
    const std::vector<std::uint64_t> tables = tables_of(training);
    std::map<Property, ValueUses> quantities;
    for (const std::size_t d : sample) {
        if (d >= training.judged_designs()) break;
        for (const Node& node : training.designs[d]->nodes) {
            for (const Trait& trait : node.traits | std::views::filter(is_quantity)) {
                Uses& uses = quantities[trait.property][trait.value.as_number().value_or(0)];
                uses.table = uses.times++ == 0 || uses.table == tables[d] ? tables[d] : no_one_table;
                if (uses.designs.size() < designs_to_name_a_table) uses.designs.insert(d);
            }
        }
    }
    return quantities;
}

/// A cut between two neighbouring values.
struct Gap {
    double cut = 0;
    double share = 0; ///< Of the range of all values.
};

/// A narrow gap beside a value that names a table is not real: a cut there would only tell that table from a
/// like one. If the domain has words for some cuts, only those are made.
std::vector<Gap> real_gaps(const ValueUses& values, const Wording& wording) {
    const double range = values.rbegin()->first - values.begin()->first;
    std::vector<Gap> gaps;
    for (auto low = values.begin(), high = std::next(low); high != values.end(); low = high++) {
        const double share = (high->first - low->first) / range;
        const bool is_wide = share >= wide_share || low->first * high->first <= 0 ||
                             std::abs(std::log(high->first / low->first)) >= std::log(wide_ratio);
        if (!is_wide && (low->second.names_a_table() || high->second.names_a_table())) continue;
        if (wording.cuts.empty()) {
            gaps.push_back({roundest_between(low->first, high->first), share});
        } else if (const auto cut = wording.cuts.upper_bound(low->first);
                   cut != wording.cuts.end() && cut->first <= high->first) {
            gaps.push_back({cut->first, share});
        }
    }
    return gaps;
}

/// All the cuts if they are few. Otherwise one from each of `count` runs of gaps: in a gap that takes much of
/// the range if there is one, and else the roundest.
std::vector<double> spread_cuts(std::span<const Gap> gaps, std::size_t count) {
    std::vector<std::size_t> edges = evenly_spaced(gaps.size(), count);
    edges.push_back(gaps.size());
    return mapped(indices(edges.size() - 1), [&](std::size_t i) {
        const std::span<const Gap> run = gaps.subspan(edges[i], edges[i + 1] - edges[i]);
        const Gap widest = std::ranges::max(run, {}, &Gap::share);
        if (run.size() == 1 || widest.share >= wide_share) return widest.cut;
        const double below = std::nextafter(run.front().cut, -HUGE_VAL);
        const double roundest = roundest_between(below, run.back().cut);
        return std::ranges::min(run, {}, [&](const Gap& gap) { return std::abs(gap.cut - roundest); }).cut;
    });
}

NumericTests tests_of(const Property& property, const ValueUses& values, const Domain& domain, Cuts cuts) {
    NumericTests tests;
    const auto add = [&](std::optional<Term> low, std::optional<Term> high, CutUse use) {
        if (low || high) tests.emplace(Test{Test::Form::within, property, {}, low, high}, use);
    };
    // A count of children has no value at 0, so "below 3" would miss it. Negation does not.
    const bool is_count = counted_kind(property).has_value();
    if (cuts == Cuts::intervals) {
        std::vector<double> all;
        for (const auto& [value, uses] : values) all.insert(all.end(), uses.times, value);
        std::optional<Term> low = is_count ? std::optional{Term::number(1)} : std::nullopt;
        for (const Term& cut : mapped(cluster_boundaries(all), Term::number))
            add(std::exchange(low, cut), cut, CutUse::plain);
        add(low, std::nullopt, CutUse::plain);
        return tests;
    }
    const auto wording = domain.wordings.find(property.key.label());
    const std::vector<Gap> gaps =
        real_gaps(values, wording == domain.wordings.end() ? Wording{} : wording->second);
    const bool has_steps =
        gaps.size() <= few_cuts || std::ranges::none_of(values | std::views::values, &Uses::names_a_table);
    for (const auto& [count, use] :
         {std::pair{coarse_cuts, has_steps ? CutUse::step : CutUse::plain}, {fine_cuts, CutUse::fine}}) {
        for (const Term& cut : mapped(spread_cuts(gaps, count), Term::number)) {
            add(cut, std::nullopt, use);
            if (!is_count) add(std::nullopt, cut, use);
        }
    }
    return tests;
}

} // namespace

bool is_quantity(const Trait& trait) {
    return trait.property.origin != Property::Origin::derived && trait.value.as_number().has_value();
}

std::map<Property, NumericTests> numeric_tests(const Training& training, std::span<const std::size_t> sample,
                                               const Domain& domain, Cuts cuts) {
    std::map<Property, NumericTests> tests;
    for (const auto& [property, values] : quantities_of(training, sample))
        tests[property] = tests_of(property, values, domain, cuts);
    return tests;
}

} // namespace chartlore
