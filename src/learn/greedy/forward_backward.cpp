#include "learn/greedy/forward_backward.hpp"

#include "rules/sentence.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <cmath>
#include <map>
#include <set>
#include <unordered_map>

namespace chartlore {
namespace {

/// A search costs more than a step, and its best proposals stay good for a few steps.
constexpr std::size_t steps_per_search = 2;
constexpr std::size_t kept_between_searches = 150;

/// A rule must occur in this many designs, and separate this many rows of as many groups, or it only names
/// its examples. Where there are hardly any even a general rule is rare, so the bound starts at 1 and rises
/// with them.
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

/// Rules share a property's cuts, so that they can be read side by side. A rule with steps uses the coarse
/// cuts.
constexpr std::size_t max_cuts = 4;
constexpr double new_cut_discount = 0.7;

/// A rule whose sentence has more words than this is wordy.
constexpr std::size_t most_words = 20;

/// A rule that would have more pairs against it than for it only makes up for others, which is hard to trust.
/// A revision makes no such change at all.
constexpr double contrary_discount = 0.4;

/// A revision should first say what was voted down, since that is what `lint` can object to.
constexpr double reward_discount = 0.4;

/// A chosen rule's thresholds are moved one at a time, while that helps.
constexpr std::size_t max_threshold_moves = 4;

std::size_t support_needed(std::size_t available) {
    return std::min(min_support, 1 + (available / designs_per_support));
}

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

/// Where a rule spreads too far, the search finds the part of it that anchors object to. No pair supports
/// that part, so these are the rest of each such rule.
std::vector<Candidate> narrowings(std::span<const Candidate> proposals, std::span<const Candidate> current,
                                  std::span<const Chains> chains) {
    std::vector<Candidate> found;
    for (const Candidate& proposal : proposals) {
        const auto is_extended = [&](const Candidate& rule) {
            return rule.subject == proposal.subject &&
                   std::ranges::includes(proposal.literals, rule.literals);
        };
        if (std::ranges::any_of(current, is_extended))
            append(found, negation_variants(proposal, chains[proposal.subject]));
    }
    return found;
}

SharedRule rule_with(std::optional<std::size_t> inherited, Candidate candidate, Differences column,
                     double discount) {
    const std::uint64_t signature = signature_of(column);
    std::uint64_t checksum = 0;
    for (const std::uint32_t row : column.nonzero)
        checksum += mix(0, row) * static_cast<std::uint64_t>(static_cast<std::int64_t>(column.values[row]));
    scale_to_unit_rms(column);
    return std::make_shared<RuleColumn>(inherited, std::move(candidate), std::move(column), signature,
                                        discount, checksum);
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
    : task_{task}, chains_{chains}, search_{search}, settings_{settings}, min_gain_{min_gain_for(costs)},
      groups_needed_{support_needed(task.training.groups())}, svm_{costs, {}, task.offsets} {
    for (std::size_t i = 0; i < task.inherited.size(); ++i) {
        inherited_.push_back(
            rule_with(i, {}, column_of(task.inherited[i], task.training.rows), settings.length_discount));
    }
}

bool ForwardBackwardSelector::step() {
    note_objective();
    const bool searches = steps_since_search_++ % steps_per_search == 0;
    if (searches) refill_pool();
    if (searches && settings_.floats && !task_.penalties_only && try_merge()) {
        steps_since_search_ = 0;
        return true;
    }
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
    std::vector<Candidate> proposals = search_.propose(svm_, current, limit);
    if (task_.training.anchor_rows > 0) append(proposals, narrowings(proposals, current, chains_));

    // Of rules with the same column, the shortest is kept.
    pool_.clear();
    std::unordered_map<std::uint64_t, std::size_t> position_of;
    RuleSet found = inherited_;
    append(found, parallel_map(proposals.size(), [&](std::size_t p) { return rule_for(proposals[p]); }));
    for (const SharedRule& rule : found) {
        if (!rule || in_model.contains(rule->signature)) continue;
        considered_.insert(rule->signature);
        const auto [entry, is_new] = position_of.try_emplace(rule->signature, pool_.size());
        if (is_new) pool_.push_back(rule);
        if (discount_of(*rule) > discount_of(*pool_[entry->second])) pool_[entry->second] = rule;
    }
}

SharedRule ForwardBackwardSelector::rule_for(const Candidate& candidate) const {
    if (!has_plain_steps(candidate, chains_[candidate.subject])) return nullptr;
    const std::size_t designs = task_.training.judged_designs();
    if (!has_telling_cuts(candidate, chains_, designs, support_needed(designs))) return nullptr;
    const std::vector<int> counts = counts_of(candidate, chains_);
    Differences column = column_of(counts, task_.training.rows);
    if (!is_well_supported(counts, column)) return nullptr;
    const double discount = std::pow(settings_.length_discount, length_of(candidate, chains_));
    return rule_with(std::nullopt, candidate, std::move(column), discount);
}

bool ForwardBackwardSelector::is_well_supported(std::span<const int> counts,
                                                const Differences& column) const {
    const std::span<const Row> rows = task_.training.judged_rows();
    counts = counts.first(task_.training.judged_designs());
    const std::size_t needed = support_needed(counts.size());
    std::size_t separated = 0;
    std::vector<std::uint64_t> groups;
    for (const std::uint32_t row : column.nonzero) {
        if (row >= rows.size() || svm_.costs()[row] == 0) continue;
        if (!contains(groups, rows[row].group)) groups.push_back(rows[row].group);
        if (++separated >= needed && groups.size() >= groups_needed_) break;
    }
    const auto designs = std::ranges::count_if(counts, [](int count) { return count > 0; });
    return separated >= needed && groups.size() >= groups_needed_ && std::cmp_greater_equal(designs, needed);
}

double ForwardBackwardSelector::discount_of(const RuleColumn& rule) const {
    const auto thresholds_of = [&](const RuleColumn& own) {
        std::vector<const Test*> tests;
        for (const Literal literal : own.candidate.literals) {
            const Test& test = chains_[own.candidate.subject].conditions[literal.chain].test;
            if (test.form == Test::Form::within && !literal.has_steps) tests.push_back(&test);
        }
        return tests;
    };
    double discount = rule.discount;
    for (const Literal literal : rule.candidate.literals)
        discount *=
            is_one_of_many_cuts(literal, chains_[rule.candidate.subject]) ? settings_.cut_discount : 1;
    std::map<Property, std::set<Term>> cuts;
    for (const Test* test : thresholds_of(rule)) {
        const auto [entry, is_new] = cuts.try_emplace(test->property);
        std::set<Term>& used = entry->second;
        for (const SharedRule& other : is_new ? std::span{rules_} : std::span<const SharedRule>{}) {
            for (const Test* theirs : thresholds_of(*other)) {
                if (theirs->property == test->property) used.insert(cut_of(*theirs));
            }
        }
        if (used.insert(cut_of(*test)).second && used.size() > 1)
            discount *= used.size() > max_cuts ? 0 : new_cut_discount;
    }
    return discount;
}

bool ForwardBackwardSelector::is_wordy(const RuleColumn& rule) const {
    if (rule.candidate.literals.size() < 2) return false;
    return split(sentence_of(feature_of(rule.candidate, chains_), task_.domain), ' ').size() > most_words;
}

RuleSet ForwardBackwardSelector::ranked_by_gain(const RuleSet& rules) const {
    const std::vector<double> gains = svm_.gains(columns_of(rules));
    const std::size_t judged = task_.training.judged_rows().size();
    std::vector<double> discounts = mapped(rules, [&](const SharedRule& rule) {
        double votes = 0;
        for (const std::uint32_t row : rule->column.nonzero)
            votes += row < judged ? svm_.costs()[row] * rule->column.values[row] : 0;
        const bool is_penalty = would_penalise(svm_, rule->column);
        return discount_of(*rule) *
               ((votes > 0) == is_penalty ? 1
                : task_.revises           ? 0
                                          : contrary_discount) *
               (task_.revises && !is_penalty ? reward_discount : 1);
    });
    std::vector<std::size_t> order = indices(rules.size());
    std::erase_if(order, [&](std::size_t i) {
        return gains[i] < min_gain_ || discounts[i] == 0 ||
               (task_.penalties_only && !would_penalise(svm_, rules[i]->column));
    });
    const auto worth = [&](std::size_t i) { return gains[i] * discounts[i]; };
    std::ranges::stable_sort(order, std::greater{}, worth);
    // Wording takes time, so it is only done down to the first rule that is short enough.
    auto wordy_end = order.begin();
    for (; wordy_end != order.end() && is_wordy(*rules[*wordy_end]); ++wordy_end)
        discounts[*wordy_end] *= settings_.wordy_discount;
    std::ranges::stable_sort(order.begin(), wordy_end == order.end() ? wordy_end : wordy_end + 1,
                             std::greater{}, worth);
    return mapped(order, [&](std::size_t i) { return rules[i]; });
}

SharedRule ForwardBackwardSelector::with_best_thresholds(SharedRule rule) const {
    for (std::size_t move = 0; move < max_threshold_moves && !rule->inherited; ++move) {
        RuleSet variants{rule};
        for (const auto variants_of : {threshold_variants, step_variants}) {
            for (const Candidate& moved : variants_of(rule->candidate, chains_[rule->candidate.subject])) {
                if (auto variant = rule_for(moved)) variants.push_back(std::move(variant));
            }
        }
        if (variants.size() == 1) break;
        const RuleSet ranked = ranked_by_gain(variants);
        if (ranked.empty() || ranked.front() == rule) break;
        rule = ranked.front();
    }
    return rule;
}

// The rules after the one that enters go back to the pool.
bool ForwardBackwardSelector::add_first_of(const RuleSet& ranked) {
    auto rule = ranked.begin();
    while (rule != ranked.end() && !try_add(with_best_thresholds(*rule))) ++rule;
    if (rule == ranked.end()) return false;
    for (++rule; rule != ranked.end() && pool_.size() < kept_between_searches; ++rule) pool_.push_back(*rule);
    return true;
}

bool ForwardBackwardSelector::are_duplicates(const RuleColumn& a, const RuleColumn& b) const {
    if (absolute_cosine(a.column, b.column) >= duplicate_cosine) return true;
    return !a.inherited && !b.inherited &&
           differ_only_in_cuts(feature_of(a.candidate, chains_), feature_of(b.candidate, chains_),
                               task_.domain);
}

bool ForwardBackwardSelector::has_room_for(const RuleColumn& rule) const {
    if (settings_.wordy_share < 1 && is_wordy(rule)) {
        const auto wordy =
            std::ranges::count_if(rules_, [&](const SharedRule& other) { return is_wordy(*other); });
        if (static_cast<double>(wordy + 1) > settings_.wordy_share * static_cast<double>(rules_.size() + 1))
            return false;
    }
    const auto is_new = [](const SharedRule& other) { return !other->inherited; };
    return !task_.revises || rule.inherited ||
           std::cmp_less(std::ranges::count_if(rules_, is_new), task_.max_rules);
}

// The solver would split one weight between two near duplicates, and a reader could not tell two rules apart
// by a cut alone. So a rule can only replace such a one.
bool ForwardBackwardSelector::try_add(const SharedRule& rule) {
    if (drops_[rule->signature] >= max_drops || !has_room_for(*rule)) return false;
    std::vector<std::size_t> duplicates = indices(rules_.size());
    std::erase_if(duplicates, [&](std::size_t i) { return !are_duplicates(*rule, *rules_[i]); });
    if (duplicates.empty()) return try_append(rule);
    if (duplicates.size() > 1) return false;
    return try_replace(duplicates.front(), rule);
}

// A rule that is the sum or the difference of two in the model gains next to nothing by joining them, so the
// forward step would never take it.
bool ForwardBackwardSelector::try_merge() {
    std::unordered_multimap<std::uint64_t, std::array<std::size_t, 2>> pairs;
    for (std::size_t b = 0; b < rules_.size(); ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            for (const std::uint64_t sum :
                 {rules_[a]->checksum + rules_[b]->checksum, rules_[a]->checksum - rules_[b]->checksum}) {
                pairs.emplace(sum, std::array{a, b});
                pairs.emplace(-sum, std::array{a, b});
            }
        }
    }
    for (const SharedRule& rule : pool_) {
        for (auto [entry, end] = pairs.equal_range(rule->checksum); entry != end; ++entry) {
            const auto [a, b] = entry->second;
            const auto is_its_twin = [&](const SharedRule& other) {
                return other != rules_[a] && other != rules_[b] && are_duplicates(*rule, *other);
            };
            Svm trial = svm_;
            trial.remove(entry->second);
            trial.add(rule->column);
            if (trial.objective() >= least_objectives_[rules_.size() - 1] - min_gain_ ||
                discount_of(*rule) == 0 || is_wordy(*rule) || !has_room_for(*rule) ||
                std::ranges::any_of(rules_, is_its_twin))
                continue;
            svm_ = std::move(trial);
            erase_rule(b);
            erase_rule(a);
            rules_.push_back(rule);
            return true;
        }
    }
    return false;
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
    while (rules_.size() > 1) {
        const std::size_t weakest = std::ranges::min(indices(rules_.size() - 1), {}, estimate);
        const double record = settings_.floats ? least_objectives_[rules_.size() - 1] - min_gain_ : 0;
        if (estimate(weakest) >= threshold && svm_.objective() >= record) return;
        // The estimate holds the active rows fixed, so the real loss decides.
        Svm trial = svm_;
        trial.remove(std::array{weakest});
        if ((trial.objective() - svm_.objective()) * rules_[weakest]->discount >= threshold &&
            trial.objective() >= record)
            return;
        svm_ = std::move(trial);
        pool_.push_back(rules_[weakest]);
        erase_rule(weakest);
        note_objective();
    }
}

void ForwardBackwardSelector::note_objective() {
    if (least_objectives_.size() <= rules_.size())
        least_objectives_.resize(rules_.size() + 1, svm_.objective());
    least_objectives_[rules_.size()] = std::min(least_objectives_[rules_.size()], svm_.objective());
}

void ForwardBackwardSelector::drop_negative_weights() {
    while (rules_.size() > 1) {
        const auto weight = [&](std::size_t i) { return svm_.weights()[i]; };
        const std::size_t lowest = std::ranges::min(indices(rules_.size()), {}, weight);
        if (weight(lowest) > 0) return;
        svm_.remove(std::array{lowest});
        erase_rule(lowest);
    }
}

void ForwardBackwardSelector::erase_rule(std::size_t position) {
    ++drops_[rules_[position]->signature];
    rules_.erase(rules_.begin() + static_cast<std::ptrdiff_t>(position));
}

Svm fit(const RuleSet& rules, std::span<const double> costs, std::span<const double> offsets) {
    return Svm{costs, columns_of(rules), offsets};
}

} // namespace chartlore
