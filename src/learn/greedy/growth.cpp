#include "learn/greedy/growth.hpp"

#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cmath>
#include <unordered_map>

namespace chartlore {
namespace {

/// Searching costs more than a step, and its proposals stay good for a few.
constexpr std::size_t steps_per_search = 4;
constexpr std::size_t shortlist = 150;

/// A rule must occur in this many designs, and separate this many rows.
constexpr std::size_t min_support = 3;

/// Two rules can take turns to displace each other. A rule that has gone this often stays out.
constexpr int max_drops = 2;

/// The pool's columns hold about this many values in all, within the bounds on their number.
constexpr std::size_t pool_values = 10'000'000;
constexpr std::size_t min_pool = 60;
constexpr std::size_t max_pool = 600;

/// Below this share of an average row's cost, a gain is no more than a rule sharing out another's weight.
double min_gain_for(std::span<const double> costs) {
    const auto rows = std::ranges::count_if(costs, [](double cost) { return cost > 0; });
    return 0.03 * std::accumulate(costs.begin(), costs.end(), 0.0) /
           static_cast<double>(std::max<std::ptrdiff_t>(rows, 1));
}

std::vector<const Differences*> columns_of(const RuleSet& rules) {
    return mapped(rules, [](const auto& rule) { return &rule->column; });
}

/// Rules whose columns are this alike say the same.
constexpr double twin_similarity = 0.94;

/// The penalty on weights would favour a rule that counts the same thing twice over. So a column is
/// scaled until its values are about 1.
void level(Differences& column) {
    double squares = 0;
    for (const std::uint32_t row : column.nonzero) squares += column.values[row] * column.values[row];
    const auto scale = static_cast<float>(std::sqrt(static_cast<double>(column.nonzero.size()) / squares));
    for (const std::uint32_t row : column.nonzero) column.values[row] *= scale;
}

/// The absolute cosine between two columns.
double similarity(const Differences& a, const Differences& b) {
    const auto product = [](const Differences& x, const Differences& y) {
        double sum = 0;
        for (const std::uint32_t row : x.nonzero) sum += x.values[row] * y.values[row];
        return sum;
    };
    const double shared = product(a, b);
    return shared == 0 ? 0 : std::abs(shared) / std::sqrt(product(a, a) * product(b, b));
}

/// Whether the rows that are not settled yet pull a new rule's weight above zero.
bool would_penalise(const Svm& svm, const Differences& column) {
    double pull = 0;
    for (const std::uint32_t row : column.nonzero)
        pull += svm.costs()[row] * std::max(0.0, 1 - svm.margins()[row]) * column.values[row];
    return pull > 0;
}

} // namespace

Growth::Growth(const SelectionTask& task, std::span<const Chains> chains, const RuleSearch& search,
               std::span<const double> costs, const Temper& temper)
    : task_{task}, chains_{chains}, search_{search}, temper_{temper}, min_gain_{min_gain_for(costs)} {
    for (std::size_t i = 0; i < task.inherited.size(); ++i) {
        Differences column = column_of(task.inherited[i], task.training.rows);
        const std::uint64_t signature = signature_of(column);
        if (!considered_.insert(signature).second) continue;
        rules_.push_back(std::make_shared<Contender>(i, Candidate{}, std::move(column), signature));
    }
    inherited_ = rules_.size();
    svm_ = fit(rules_, costs);
}

bool Growth::step() {
    const bool is_fresh = steps_since_search_++ % steps_per_search == 0;
    if (is_fresh) refill_pool();
    const RuleSet pool = std::exchange(pool_, {});
    const std::vector<double> gains = svm_.gains(columns_of(pool));
    std::vector<std::size_t> order = indices(pool.size());
    std::erase_if(order, [&](std::size_t i) {
        return gains[i] < min_gain_ || (task_.penalties_only && !would_penalise(svm_, pool[i]->column));
    });
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return gains[i] * pool[i]->price; });

    bool has_grown = false;
    for (const std::size_t i : order) {
        if (!has_grown) {
            has_grown = adopt(best_nudge_of(pool[i]));
        } else if (pool_.size() < shortlist) {
            pool_.push_back(pool[i]);
        }
    }
    if (has_grown) return true;
    steps_since_search_ = 0;
    return !is_fresh && step();
}

SharedRule Growth::best_nudge_of(const SharedRule& rule) const {
    RuleSet variants{rule};
    for (const Candidate& nudged :
         with_nudged_thresholds(rule->candidate, chains_[rule->candidate.subject])) {
        if (auto variant = contender_for(nudged)) variants.push_back(std::move(variant));
    }
    if (variants.size() == 1) return rule;
    const std::vector<double> gains = svm_.gains(columns_of(variants));
    return variants[std::ranges::max(indices(variants.size()), {},
                                     [&](std::size_t i) { return gains[i] * variants[i]->price; })];
}

bool Growth::adopt(const SharedRule& rule) {
    if (drops_[rule->signature] >= max_drops) return false;
    std::vector<std::size_t> twins = indices(rules_.size());
    std::erase_if(
        twins, [&](std::size_t i) { return similarity(rule->column, rules_[i]->column) < twin_similarity; });
    if (twins.size() > 1 || (!twins.empty() && rules_[twins.front()]->inherited)) return false;

    // The solver would gladly split one weight between two near copies. A copy must replace its twin.
    Svm grown = svm_;
    if (!twins.empty()) grown.remove(twins);
    const double before = grown.objective();
    grown.add(rule->column);
    if (task_.penalties_only && grown.weights().back() <= 0) return false;
    const double worth = (before - grown.objective()) * rule->price;
    if (!twins.empty()) {
        if (worth <= (before - svm_.objective() + min_gain_) * rules_[twins.front()]->price) return false;
        forget(twins.front());
    }
    svm_ = std::move(grown);
    rules_.push_back(rule);
    if (twins.empty()) drop_all_below(temper_.drop_ratio * worth);
    if (task_.penalties_only) drop_rewards();
    return true;
}

void Growth::drop_rewards() {
    while (found() > 1) {
        const auto weight = [&](std::size_t i) { return svm_.weights()[i]; };
        const std::size_t lowest = std::ranges::min(std::views::iota(inherited_, rules_.size()), {}, weight);
        if (weight(lowest) > 0) return;
        svm_.remove(std::array{lowest});
        forget(lowest);
    }
}

void Growth::drop_all_below(double worth) {
    const auto estimate = [&](std::size_t i) { return svm_.loss_without(i) * rules_[i]->price; };
    while (found() > 1) {
        const std::size_t weakest =
            std::ranges::min(std::views::iota(inherited_, rules_.size() - 1), {}, estimate);
        if (estimate(weakest) >= worth) return;
        // The estimate holds the active rows fixed, so the real loss decides.
        Svm without = svm_;
        without.remove(std::array{weakest});
        if ((without.objective() - svm_.objective()) * rules_[weakest]->price >= worth) return;
        svm_ = std::move(without);
        pool_.push_back(rules_[weakest]);
        forget(weakest);
    }
}

void Growth::forget(std::size_t position) {
    ++drops_[rules_[position]->signature];
    rules_.erase(rules_.begin() + static_cast<std::ptrdiff_t>(position));
}

void Growth::refill_pool() {
    std::vector<Candidate> current;
    std::unordered_map<std::uint64_t, std::size_t> place; // of each column in the pool
    std::unordered_set<std::uint64_t> in_model;
    for (const auto& rule : rules_) {
        if (!rule->inherited) current.push_back(rule->candidate);
        in_model.insert(rule->signature);
    }
    const std::size_t limit = std::clamp(pool_values / task_.training.rows.size(), min_pool, max_pool);
    const std::vector<Candidate> proposals = search_.propose(svm_, current, limit);
    pool_.clear();
    for (const auto& contender :
         parallel_map(proposals.size(), [&](std::size_t p) { return contender_for(proposals[p]); })) {
        if (!contender || in_model.contains(contender->signature)) continue;
        considered_.insert(contender->signature);
        const auto [twin, fresh] = place.try_emplace(contender->signature, pool_.size());
        if (fresh) pool_.push_back(contender);
        if (contender->price > pool_[twin->second]->price) pool_[twin->second] = contender;
    }
}

SharedRule Growth::contender_for(const Candidate& candidate) const {
    const std::vector<int> counts = counts_of(candidate, chains_);
    Differences column = column_of(counts, task_.training.rows);
    if (!is_well_supported(counts, column)) return nullptr;
    const std::uint64_t signature = signature_of(column);
    level(column);
    const double price = std::pow(temper_.length_price, length_of(candidate, chains_));
    return std::make_shared<Contender>(std::nullopt, candidate, std::move(column), signature, price);
}

bool Growth::is_well_supported(std::span<const int> counts, const Differences& column) const {
    // Where there are hardly any designs, even a general rule has few examples.
    const std::size_t needed = std::min(min_support, 1 + (counts.size() / 10));
    const auto is_trained_on = [&](std::uint32_t row) { return svm_.costs()[row] > 0; };
    const auto rows = static_cast<std::size_t>(std::ranges::count_if(column.nonzero, is_trained_on));
    const auto designs =
        static_cast<std::size_t>(std::ranges::count_if(counts, [](int count) { return count > 0; }));
    return rows >= needed && designs >= needed;
}

Svm fit(const RuleSet& rules, std::span<const double> costs) { return Svm{costs, columns_of(rules)}; }

RuleSet without_idle_inheritance(RuleSet rules, std::span<const double> costs) {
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
