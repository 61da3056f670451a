#include "learn/greedy/forward_backward.hpp"

#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cmath>
#include <unordered_map>

namespace chartlore {
namespace {

/// A search costs more than a step, and its best proposals stay good for a few steps.
constexpr std::size_t steps_per_search = 4;
constexpr std::size_t kept_between_searches = 150;

/// A rule must occur in this many designs and separate this many rows, or it only names its examples. Where
/// there are hardly any designs even a general rule is rare, so the bound starts at 1 and rises with them.
constexpr std::size_t min_support = 3;
constexpr std::size_t designs_per_support = 10;

/// Two rules can take turns to displace each other. A rule that has been dropped this often stays out.
constexpr int max_drops = 2;

/// To bound memory, the pool's columns hold about this many values in all, within the limits on their number.
constexpr std::size_t pool_values = 10'000'000;
constexpr std::size_t min_pool = 60;
constexpr std::size_t max_pool = 600;

/// Below this share of an average row's cost, a gain is no more than a rule sharing out another's weight.
constexpr double min_gain_share = 0.03;

/// Rules whose columns have this cosine count as near duplicates. Chosen by comparing holdouts.
constexpr double duplicate_cosine = 0.94;

double min_gain_for(std::span<const double> costs) {
    const auto rows = std::ranges::count_if(costs, [](double cost) { return cost > 0; });
    return min_gain_share * std::accumulate(costs.begin(), costs.end(), 0.0) /
           static_cast<double>(std::max<std::ptrdiff_t>(rows, 1));
}

std::vector<const Differences*> columns_of(const RuleSet& rules) {
    return mapped(rules, [](const auto& rule) { return &rule->column; });
}

/// The penalty on weights would favour a rule that counts the same thing twice over. So a column is
/// scaled until the root mean square of its nonzero values is 1.
void scale_to_unit_rms(Differences& column) {
    double squares = 0;
    for (const std::uint32_t row : column.nonzero) squares += column.values[row] * column.values[row];
    const auto scale = static_cast<float>(std::sqrt(static_cast<double>(column.nonzero.size()) / squares));
    for (const std::uint32_t row : column.nonzero) column.values[row] *= scale;
}

double absolute_cosine(const Differences& a, const Differences& b) {
    const auto product = [](const Differences& x, const Differences& y) {
        double sum = 0;
        for (const std::uint32_t row : x.nonzero) sum += x.values[row] * y.values[row];
        return sum;
    };
    const double shared = product(a, b);
    return shared == 0 ? 0 : std::abs(shared) / std::sqrt(product(a, a) * product(b, b));
}

/// Whether the objective falls as a new column's weight rises from zero.
bool would_penalise(const Svm& svm, const Differences& column) {
    double slope = 0;
    for (const std::uint32_t row : column.nonzero)
        slope += svm.costs()[row] * std::max(0.0, 1 - svm.margins()[row]) * column.values[row];
    return slope > 0;
}

} // namespace

ForwardBackwardSelector::ForwardBackwardSelector(const SelectionTask& task, std::span<const Chains> chains,
                                                 const RuleSearch& search, std::span<const double> costs,
                                                 const SelectorSettings& settings)
    : task_{task}, chains_{chains}, search_{search}, settings_{settings}, min_gain_{min_gain_for(costs)} {
    for (std::size_t i = 0; i < task.inherited.size(); ++i) {
        Differences column = column_of(task.inherited[i], task.training.rows);
        const std::uint64_t signature = signature_of(column);
        if (!considered_.insert(signature).second) continue;
        rules_.push_back(std::make_shared<RuleColumn>(i, Candidate{}, std::move(column), signature));
    }
    inherited_ = rules_.size();
    svm_ = fit(rules_, costs);
}

bool ForwardBackwardSelector::step() {
    const bool searches = steps_since_search_++ % steps_per_search == 0;
    if (searches) refill_pool();
    if (add_first_of(ranked_by_gain(std::exchange(pool_, {})))) {
        if (task_.penalties_only) drop_negative_weights();
        return true;
    }
    // Only a fresh search can show that nothing is left.
    steps_since_search_ = 0;
    return !searches && step();
}

void ForwardBackwardSelector::refill_pool() {
    std::vector<Candidate> current;
    std::unordered_set<std::uint64_t> in_model;
    for (const auto& rule : rules_) {
        if (!rule->inherited) current.push_back(rule->candidate);
        in_model.insert(rule->signature);
    }
    const std::size_t limit = std::clamp(pool_values / task_.training.rows.size(), min_pool, max_pool);
    const std::vector<Candidate> proposals = search_.propose(svm_, current, limit);

    // Of rules with the same column, the shortest is kept.
    pool_.clear();
    std::unordered_map<std::uint64_t, std::size_t> position_of;
    for (const auto& rule :
         parallel_map(proposals.size(), [&](std::size_t p) { return rule_for(proposals[p]); })) {
        if (!rule || in_model.contains(rule->signature)) continue;
        considered_.insert(rule->signature);
        const auto [entry, is_new] = position_of.try_emplace(rule->signature, pool_.size());
        if (is_new) pool_.push_back(rule);
        if (rule->discount > pool_[entry->second]->discount) pool_[entry->second] = rule;
    }
}

SharedRule ForwardBackwardSelector::rule_for(const Candidate& candidate) const {
    const std::vector<int> counts = counts_of(candidate, chains_);
    Differences column = column_of(counts, task_.training.rows);
    if (!is_well_supported(counts, column)) return nullptr;
    const std::uint64_t signature = signature_of(column);
    scale_to_unit_rms(column);
    const double discount = std::pow(settings_.length_discount, length_of(candidate, chains_));
    return std::make_shared<RuleColumn>(std::nullopt, candidate, std::move(column), signature, discount);
}

bool ForwardBackwardSelector::is_well_supported(std::span<const int> counts,
                                                const Differences& column) const {
    const std::size_t needed = std::min(min_support, 1 + (counts.size() / designs_per_support));
    const auto is_trained_on = [&](std::uint32_t row) { return svm_.costs()[row] > 0; };
    const auto rows = static_cast<std::size_t>(std::ranges::count_if(column.nonzero, is_trained_on));
    const auto designs =
        static_cast<std::size_t>(std::ranges::count_if(counts, [](int count) { return count > 0; }));
    return rows >= needed && designs >= needed;
}

RuleSet ForwardBackwardSelector::ranked_by_gain(const RuleSet& rules) const {
    const std::vector<double> gains = svm_.gains(columns_of(rules));
    std::vector<std::size_t> order = indices(rules.size());
    std::erase_if(order, [&](std::size_t i) {
        return gains[i] < min_gain_ || (task_.penalties_only && !would_penalise(svm_, rules[i]->column));
    });
    std::ranges::stable_sort(order, std::greater{},
                             [&](std::size_t i) { return gains[i] * rules[i]->discount; });
    return mapped(order, [&](std::size_t i) { return rules[i]; });
}

SharedRule ForwardBackwardSelector::with_best_thresholds(const SharedRule& rule) const {
    RuleSet variants{rule};
    for (const Candidate& shifted : threshold_variants(rule->candidate, chains_[rule->candidate.subject])) {
        if (auto variant = rule_for(shifted)) variants.push_back(std::move(variant));
    }
    if (variants.size() == 1) return rule;
    const std::vector<double> gains = svm_.gains(columns_of(variants));
    return variants[std::ranges::max(indices(variants.size()), {},
                                     [&](std::size_t i) { return gains[i] * variants[i]->discount; })];
}

// The rules after the one that enters go back to the pool.
bool ForwardBackwardSelector::add_first_of(const RuleSet& ranked) {
    auto rule = ranked.begin();
    while (rule != ranked.end() && !try_add(with_best_thresholds(*rule))) ++rule;
    if (rule == ranked.end()) return false;
    for (++rule; rule != ranked.end() && pool_.size() < kept_between_searches; ++rule) pool_.push_back(*rule);
    return true;
}

// The solver would split one weight between two near duplicates, so a rule can only replace its duplicate.
bool ForwardBackwardSelector::try_add(const SharedRule& rule) {
    if (drops_[rule->signature] >= max_drops) return false;
    std::vector<std::size_t> duplicates = indices(rules_.size());
    std::erase_if(duplicates, [&](std::size_t i) {
        return absolute_cosine(rule->column, rules_[i]->column) < duplicate_cosine;
    });
    if (duplicates.empty()) return try_append(rule);
    if (duplicates.size() > 1 || rules_[duplicates.front()]->inherited) return false;
    return try_replace(duplicates.front(), rule);
}

bool ForwardBackwardSelector::try_append(const SharedRule& rule) {
    Svm trial = svm_;
    trial.add(rule->column);
    if (task_.penalties_only && trial.weights().back() <= 0) return false;
    const double gain = (svm_.objective() - trial.objective()) * rule->discount;
    svm_ = std::move(trial);
    rules_.push_back(rule);
    drop_gains_below(settings_.drop_ratio * gain);
    return true;
}

bool ForwardBackwardSelector::try_replace(std::size_t position, const SharedRule& rule) {
    Svm trial = svm_;
    trial.remove(std::array{position});
    const double with_neither = trial.objective();
    trial.add(rule->column);
    if (task_.penalties_only && trial.weights().back() <= 0) return false;
    const double gain = (with_neither - trial.objective()) * rule->discount;
    const double gain_to_beat = (with_neither - svm_.objective() + min_gain_) * rules_[position]->discount;
    if (gain <= gain_to_beat) return false;
    svm_ = std::move(trial);
    erase_rule(position);
    rules_.push_back(rule);
    return true;
}

void ForwardBackwardSelector::drop_gains_below(double threshold) {
    const auto estimate = [&](std::size_t i) { return svm_.loss_without(i) * rules_[i]->discount; };
    while (found() > 1) {
        const std::size_t weakest =
            std::ranges::min(std::views::iota(inherited_, rules_.size() - 1), {}, estimate);
        if (estimate(weakest) >= threshold) return;
        // The estimate holds the active rows fixed, so the real loss decides.
        Svm trial = svm_;
        trial.remove(std::array{weakest});
        if ((trial.objective() - svm_.objective()) * rules_[weakest]->discount >= threshold) return;
        svm_ = std::move(trial);
        pool_.push_back(rules_[weakest]);
        erase_rule(weakest);
    }
}

void ForwardBackwardSelector::drop_negative_weights() {
    while (found() > 1) {
        const auto weight = [&](std::size_t i) { return svm_.weights()[i]; };
        const std::size_t lowest = std::ranges::min(std::views::iota(inherited_, rules_.size()), {}, weight);
        if (weight(lowest) > 0) return;
        svm_.remove(std::array{lowest});
        erase_rule(lowest);
    }
}

void ForwardBackwardSelector::erase_rule(std::size_t position) {
    ++drops_[rules_[position]->signature];
    rules_.erase(rules_.begin() + static_cast<std::ptrdiff_t>(position));
}

Svm fit(const RuleSet& rules, std::span<const double> costs) { return Svm{costs, columns_of(rules)}; }

RuleSet without_redundant_inherited(RuleSet rules, std::span<const double> costs) {
    if (rules.empty() || !rules.front()->inherited) return rules;
    const double min_gain = min_gain_for(costs);
    Svm svm = fit(rules, costs);
    const auto loss = [&](std::size_t i) { return rules[i]->inherited ? svm.loss_without(i) : min_gain; };
    while (!rules.empty()) {
        const std::size_t weakest = std::ranges::min(indices(rules.size()), {}, loss);
        if (loss(weakest) >= min_gain) break;
        svm.remove(std::array{weakest});
        rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(weakest));
    }
    return rules;
}

} // namespace chartlore
