#include "learn/greedy/search.hpp"

#include "learn/svm/kernels.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cmath>
#include <set>
#include <unordered_set>

namespace chartlore {
namespace {

/// Proposals are checked on all rows afterwards, so a sample is enough to find them. Time goes by the number
/// of entities, so where designs are large the sample has fewer rows.
constexpr std::size_t min_sampled_rows = 20;
constexpr std::size_t max_sampled_rows = 2500;
constexpr std::size_t max_sampled_instances = 40'000;

/// Truth tables of up to this size are made once for all rows, and larger ones for each sample.
constexpr std::size_t max_whole_table_bytes = 64'000'000;

/// These bound the time of a search, since each rule in the beam costs a pass over the rows. A longer rule is
/// reached by a later search, which starts from the rules of the model.
constexpr std::size_t beam_depth = 3;
constexpr std::size_t beam_width = 30;
constexpr std::size_t kept_for_interactions = 3;

/// Few extensions of one rule are kept, so that they cannot crowd out the others. The empty rule is the
/// parent of all single literals, so it keeps more.
constexpr std::size_t kept_per_parent = 12;
constexpr std::size_t kept_singles = 48;

/// Many extensions have the same column, so this many are sorted for each one that is kept.
constexpr std::size_t sorted_per_kept = 3;

/// A rule has at most five conditions, to stay readable. Each has a `length_of` of at least 1.
constexpr double max_length = 5.9;

/// γ in the score. One search serves both of the selector's settings, and this is their milder discount.
constexpr double search_discount = 0.75;

using Scored = RuleSearch::Scored;
using ActiveRow = RuleSearch::ActiveRow;

double discount_for(double length) { return std::pow(search_discount, length); }

void keep_best(std::vector<Scored>& found, std::size_t count) {
    std::ranges::sort(found, [](const Scored& a, const Scored& b) {
        return std::tie(b.score, a.candidate) < std::tie(a.score, b.candidate);
    });
    found.erase(std::ranges::unique(found, {}, &Scored::candidate).begin(), found.end());
    found.resize(std::min(found.size(), count));
}

/// The active rows, or an importance sample of about `count`. A row's chance is in proportion to its slope,
/// and its terms are divided by that chance, so that g and h stay unbiased.
std::vector<ActiveRow> sample_active_rows(const Svm& svm, std::span<const Row> rows, std::size_t count) {
    const auto slope_of = [&](std::size_t r) {
        return 2 * svm.costs()[r] * std::max(1 - svm.margins()[r], 0.0);
    };
    std::vector<std::size_t> active = indices(rows.size());
    std::erase_if(active, [&](std::size_t r) { return !svm.is_active(r); });
    double total = 0;
    for (const std::size_t r : active) total += slope_of(r);

    std::vector<ActiveRow> sample;
    Random random{std::bit_cast<std::uint64_t>(total)};
    for (const std::size_t r : active) {
        const double chance =
            active.size() <= count ? 1 : std::min(1.0, slope_of(r) * static_cast<double>(count) / total);
        if (random.unit() >= chance || std::isnan(chance)) continue;
        sample.push_back({rows[r], static_cast<float>(slope_of(r) / chance),
                          static_cast<float>(2 * svm.costs()[r] / chance)});
    }
    return sample;
}

/// A penalty on all but one category amounts to a reward for that one. So a penalty may only negate a flag of
/// the entity or of one above it, or say that a child is absent.
bool may_negate_in_penalty(const Condition& condition) {
    const auto leads_up = [](const Step& step) {
        return step.move == Step::Move::parent || step.move == Step::Move::root;
    };
    if (condition.test.form == Test::Form::exists) return true;
    return condition.test.values == std::vector{true_term()} && std::ranges::all_of(condition.path, leads_up);
}

/// The shortest first.
std::vector<Literal> allowed_literals(const Chains& chains, bool penalties_only) {
    std::vector<Literal> literals;
    for (std::uint32_t c = 0; c < chains.conditions.size(); ++c) {
        if (chains.uses[c] == CutUse::fine) continue;
        literals.push_back({c, false});
        if (may_have_steps({c}, chains)) literals.push_back({c, false, true});
        if (penalties_only && !may_negate_in_penalty(chains.conditions[c])) continue;
        // A threshold comes in both directions already, unless it is on a count.
        const Test& test = chains.conditions[c].test;
        if (test.form != Test::Form::within || counted_kind(test.property)) literals.push_back({c, true});
    }
    std::ranges::stable_sort(literals, {}, [&](Literal literal) { return length_of(literal, chains); });
    return literals;
}

RuleSearch::Vocabulary vocabulary_of(std::uint32_t subject, std::span<const Chains> chains,
                                     bool penalties_only) {
    RuleSearch::Vocabulary vocabulary;
    const std::size_t instances = chains[subject].design_of.size();
    std::unordered_set<std::uint64_t> seen{Bits{instances, false}.hash(), Bits{instances, true}.hash()};
    for (const Literal literal : allowed_literals(chains[subject], penalties_only)) {
        if (!literal.has_steps && !seen.insert(instances_of({subject, {literal}}, chains).hash()).second)
            continue;
        vocabulary.literals.push_back(literal);
        vocabulary.lengths.push_back(length_of(literal, chains[subject]));
        vocabulary.discounts.push_back(static_cast<float>(discount_for(vocabulary.lengths.back())));
    }
    return vocabulary;
}

/// The positions of the `count` highest scores, with those scores. Ties go to the lower position.
template <class ScoreOf>
std::vector<std::pair<float, std::size_t>> highest_scores(std::size_t size, std::size_t count,
                                                          ScoreOf score_of) {
    std::vector<std::pair<float, std::size_t>> order(size);
    for (std::size_t i = 0; i < size; ++i) order[i] = {-score_of(i), i};
    count = std::min(count, size);
    std::ranges::partial_sort(order, order.begin() + static_cast<std::ptrdiff_t>(count));
    order.resize(count);
    for (auto& [score, position] : order) score = -score;
    return order;
}

/// The empty rule of each subject, each of `current`, and each of those less one literal.
std::vector<Candidate> starting_rules(std::size_t subjects, std::span<const Candidate> current) {
    std::vector<Candidate> rules(subjects);
    for (std::uint32_t s = 0; s < subjects; ++s) rules[s].subject = s;
    for (const Candidate& rule : current) {
        rules.push_back(rule);
        for (const Literal dropped : rule.literals) std::erase(rules.emplace_back(rule).literals, dropped);
    }
    sort_unique(rules);
    return rules;
}

} // namespace

RuleSearch::RuleSearch(std::span<const Chains> chains, std::span<const Row> rows, bool penalties_only)
    : chains_{chains}, rows_{rows}, penalties_only_{penalties_only} {
    for (std::uint32_t s = 0; s < chains.size(); ++s)
        vocabularies_.push_back(vocabulary_of(s, chains, penalties_only));
    std::size_t instances_per_row = 1;
    for (const Chains& own : chains)
        instances_per_row += 2 * own.design_of.size() / (own.first_of.size() - 1);
    sample_size_ = std::clamp(max_sampled_instances / instances_per_row, min_sampled_rows, max_sampled_rows);
    std::size_t bytes = 0;
    for (std::size_t s = 0; s < chains.size(); ++s)
        bytes += chains[s].design_of.size() * vocabularies_[s].literals.size();
    if (rows.size() <= sample_size_ || bytes <= max_whole_table_bytes) whole_tables_ = truth_tables_of(rows);
}

std::vector<Candidate> RuleSearch::propose(const Svm& svm, std::span<const Candidate> current,
                                           std::size_t limit) const {
    const std::vector<ActiveRow> active = sample_active_rows(svm, rows_, sample_size_);
    std::vector<TruthTable> sampled;
    if (whole_tables_.empty()) sampled = truth_tables_of(mapped(active, &ActiveRow::row));

    std::vector<Candidate> proposals = starting_rules(chains_.size(), current);
    std::vector<Scored> found = run_beam(proposals, whole_tables_.empty() ? sampled : whole_tables_, active);
    keep_best(found, limit);
    // The score understates a rule that overlaps a current one, so those are proposed whatever their score.
    for (const Candidate& rule : current) {
        append(proposals, threshold_variants(rule, chains_[rule.subject]));
        append(proposals, step_variants(rule, chains_[rule.subject]));
        if (!penalties_only_) append(proposals, negation_variants(rule, chains_[rule.subject]));
    }
    append(proposals, mapped(found, &Scored::candidate));
    return proposals;
}

std::vector<Scored> RuleSearch::run_beam(std::vector<Candidate> parents, std::span<const TruthTable> tables,
                                         std::span<const ActiveRow> active) const {
    std::set<Candidate> tried{parents.begin(), parents.end()};
    std::vector<Scored> found;
    for (std::size_t depth = 0; depth < beam_depth; ++depth) {
        std::vector<Scored> level;
        const auto extend = [&](std::size_t p) {
            return extensions(parents[p], tables[parents[p].subject], active);
        };
        for (const std::vector<Scored>& best : parallel_map(parents.size(), extend)) append(level, best);
        parents.clear();
        for (const Scored& scored : level) {
            if (!scored.may_interact) {
                found.push_back(scored);
            } else if (tried.insert(scored.candidate).second) {
                parents.push_back(scored.candidate);
            }
        }
        std::erase_if(level, [&](const Scored& scored) { return tried.contains(scored.candidate); });
        keep_best(level, beam_width);
        append(parents, mapped(level, &Scored::candidate));
        tried.insert(parents.begin(), parents.end());
    }
    return found;
}

std::vector<Scored> RuleSearch::extensions(const Candidate& parent, const TruthTable& table,
                                           std::span<const ActiveRow> active) const {
    const Vocabulary& vocabulary = vocabularies_[parent.subject];
    double length = 0;
    for (const Literal literal : parent.literals) length += length_of(literal, chains_[parent.subject]);
    const auto fitting = static_cast<std::size_t>(
        std::ranges::upper_bound(vocabulary.lengths, max_length - length) - vocabulary.lengths.begin());
    if (fitting == 0) return {};
    const auto [slopes, curvatures] = derivatives_of(parent, fitting, table, active);

    const std::size_t count = parent.literals.empty() ? kept_singles : kept_per_parent;
    const auto score_of = [&](std::size_t l) {
        return vocabulary.discounts[l] * slopes[l] * slopes[l] / curvatures[l];
    };
    std::vector<Scored> best;
    std::vector<std::pair<float, float>> seen; // equal derivatives all but prove an equal column
    for (const auto& [score, l] : highest_scores(fitting, sorted_per_kept * count, score_of)) {
        if (best.size() == count || score == 0) break;
        if (contains(seen, std::pair{std::abs(slopes[l]), curvatures[l]})) continue;
        seen.emplace_back(std::abs(slopes[l]), curvatures[l]);
        best.push_back({extended(parent, vocabulary.literals[l]), score * discount_for(length)});
    }
    if (!parent.literals.empty()) return best;

    // A choice that is good in some circumstances and bad in others has no slope of its own. It
    // shows only in how many active rows differ in it, which is what h − 1 measures.
    const auto activity_of = [&](std::size_t l) { return vocabulary.discounts[l] * (curvatures[l] - 1); };
    for (const auto& [activity, l] : highest_scores(fitting, kept_for_interactions, activity_of)) {
        if (activity > 0)
            best.push_back({.candidate = extended(parent, vocabulary.literals[l]), .may_interact = true});
    }
    return best;
}

RuleSearch::Derivatives RuleSearch::derivatives_of(const Candidate& parent, std::size_t literals,
                                                   const TruthTable& table,
                                                   std::span<const ActiveRow> active) const {
    const Chains& chains = chains_[parent.subject];
    const std::size_t width = vocabularies_[parent.subject].literals.size();
    const Bits instances = instances_of(parent, chains_);
    const Steps steps{parent.literals, chains};
    const auto gather = [&](std::uint32_t design, std::vector<const std::uint8_t*>& lines) {
        lines.clear();
        const std::uint32_t first = chains.first_of[design];
        for (std::uint32_t i = first; i < chains.first_of[design + 1]; ++i) {
            for (int times = instances.contains(i) ? steps.times(i) : 0; times > 0; --times)
                lines.push_back(&table.flags[(table.first_line[design] + i - first) * width]);
        }
    };
    Derivatives sums{std::vector<float>(literals), std::vector<float>(literals, 1)};
    std::vector<const std::uint8_t*> worse;
    std::vector<const std::uint8_t*> better;
    for (const auto& [row, slope, curvature] : active) {
        gather(row.worse, worse);
        gather(row.better, better);
        if (!worse.empty() || !better.empty())
            kernels::add_moments(sums.slopes, sums.curvatures, slope, curvature, worse, better);
    }
    if (penalties_only_) std::ranges::replace_if(sums.slopes, [](float slope) { return slope < 0; }, 0);
    return sums;
}

RuleSearch::TruthTable RuleSearch::truth_table_of(std::size_t subject, std::span<const Row> rows) const {
    const Chains& chains = chains_[subject];
    constexpr std::size_t absent = -1;
    TruthTable table{.first_line = std::vector(chains.first_of.size(), absent)};
    std::vector<std::uint32_t> instances;
    for (const Row& row : rows) {
        for (const std::uint32_t design : {row.better, row.worse}) {
            if (table.first_line[design] != absent) continue;
            table.first_line[design] = instances.size();
            append(instances, std::views::iota(chains.first_of[design], chains.first_of[design + 1]));
        }
    }
    const std::vector<Literal>& literals = vocabularies_[subject].literals;
    table.flags.resize(instances.size() * literals.size());
    for (std::size_t l = 0; l < literals.size(); ++l) {
        const Bits& met_by = chains.met_by[literals[l].chain];
        const Steps steps{std::span{literals}.subspan(l, 1), chains};
        for (std::size_t line = 0; line < instances.size(); ++line) {
            table.flags[(line * literals.size()) + l] =
                met_by.contains(instances[line]) != literals[l].negated ? steps.times(instances[line]) : 0;
        }
    }
    return table;
}

std::vector<RuleSearch::TruthTable> RuleSearch::truth_tables_of(std::span<const Row> rows) const {
    return parallel_map(chains_.size(), [&](std::size_t subject) { return truth_table_of(subject, rows); });
}

} // namespace chartlore
