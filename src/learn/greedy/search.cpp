#include "learn/greedy/search.hpp"

#include "learn/svm/kernels.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cmath>
#include <set>
#include <unordered_set>

namespace chartlore {
namespace {

/// Proposals are checked on all rows afterwards, so a sample is enough to find them.
constexpr std::size_t max_rows = 2500;
constexpr std::size_t max_instances = 40'000;

constexpr std::size_t beam_depth = 3;
constexpr std::size_t beam_width = 12;
constexpr std::size_t kept_singles = 48;
constexpr std::size_t kept_contested = 3;
constexpr std::size_t kept_per_parent = 6;

/// Of a rule, as `length_of` measures it: five conditions.
constexpr double max_length = 5.9;

using Scored = RuleSearch::Scored;
using Pull = RuleSearch::Pull;

/// The factor by which a proposal of this length has its score discounted.
double price_of(double length) { return std::pow(0.75, length); }

void keep_best(std::vector<Scored>& found, std::size_t count) {
    std::ranges::sort(found, [](const Scored& a, const Scored& b) {
        return std::tie(b.score, a.candidate) < std::tie(a.score, b.candidate);
    });
    found.erase(std::ranges::unique(found, {}, &Scored::candidate).begin(), found.end());
    found.resize(std::min(found.size(), count));
}

/// The active rows, or a sample in which each is drawn by its pull and weighted to make up for it.
std::vector<Pull> sample_pulls(const Svm& svm, std::span<const Row> rows, std::size_t count) {
    const auto slope_of = [&](std::size_t r) {
        return 2 * svm.costs()[r] * std::max(1 - svm.margins()[r], 0.0);
    };
    std::vector<std::size_t> active = indices(rows.size());
    std::erase_if(active, [&](std::size_t r) { return !svm.is_active(r); });
    double total = 0;
    for (const std::size_t r : active) total += slope_of(r);

    std::vector<Pull> pulls;
    Random random{std::bit_cast<std::uint64_t>(total)};
    for (const std::size_t r : active) {
        const double chance =
            active.size() <= count ? 1 : std::min(1.0, slope_of(r) * static_cast<double>(count) / total);
        if (random.unit() >= chance || std::isnan(chance)) continue;
        pulls.push_back({rows[r], static_cast<float>(slope_of(r) / chance),
                         static_cast<float>(2 * svm.costs()[r] / chance)});
    }
    return pulls;
}

/// A penalty on all but one category is a reward in disguise. So a penalty may only negate a flag of
/// the entity or of one above it, or say that a child is absent.
bool is_plain_lack(const Condition& condition) {
    const auto leads_up = [](const Step& step) {
        return step.move == Step::Move::parent || step.move == Step::Move::root;
    };
    if (condition.test.form == Test::Form::exists) return true;
    return condition.test.values == std::vector{true_term()} && std::ranges::all_of(condition.path, leads_up);
}

} // namespace

RuleSearch::Sheet RuleSearch::sheet_of(std::size_t subject, std::span<const Row> rows) const {
    const Chains& chains = chains_[subject];
    constexpr std::size_t absent = -1;
    Sheet sheet{.first_line = std::vector(chains.first_of.size(), absent)};
    std::vector<std::uint32_t> instances;
    for (const Row& row : rows) {
        for (const std::uint32_t design : {row.better, row.worse}) {
            if (sheet.first_line[design] != absent) continue;
            sheet.first_line[design] = instances.size();
            append(instances, std::views::iota(chains.first_of[design], chains.first_of[design + 1]));
        }
    }
    const std::vector<Literal>& literals = vocabularies_[subject].literals;
    sheet.flags.resize(instances.size() * literals.size());
    for (std::size_t l = 0; l < literals.size(); ++l) {
        const Bits& met_by = chains.met_by[literals[l].chain];
        for (std::size_t line = 0; line < instances.size(); ++line) {
            sheet.flags[(line * literals.size()) + l] =
                met_by.contains(instances[line]) != literals[l].negated ? 1 : 0;
        }
    }
    return sheet;
}

std::vector<RuleSearch::Sheet> RuleSearch::sheets_of(std::span<const Row> rows) const {
    return parallel_map(chains_.size(), [&](std::size_t subject) { return sheet_of(subject, rows); });
}

std::vector<RuleSearch::Scored> RuleSearch::extensions(const Candidate& parent, const Sheet& sheet,
                                                       std::span<const Pull> pulls) const {
    const Chains& chains = chains_[parent.subject];
    const Vocabulary& vocabulary = vocabularies_[parent.subject];
    double length = 0;
    for (const Literal literal : parent.literals) length += length_of(literal, chains);
    const auto fitting = static_cast<std::size_t>(
        std::ranges::upper_bound(vocabulary.lengths, max_length - length) - vocabulary.lengths.begin());
    if (fitting == 0) return {};

    const Bits instances = instances_of(parent, chains_);
    std::vector<float> slopes(fitting);
    std::vector<float> curvatures(fitting, 1);
    std::vector<const std::uint8_t*> worse;
    std::vector<const std::uint8_t*> better;
    const auto gather = [&](std::uint32_t design, std::vector<const std::uint8_t*>& lines) {
        lines.clear();
        const std::uint32_t first = chains.first_of[design];
        for (std::uint32_t i = first; i < chains.first_of[design + 1]; ++i) {
            if (instances.contains(i))
                lines.push_back(
                    &sheet.flags[(sheet.first_line[design] + i - first) * vocabulary.literals.size()]);
        }
    };
    for (const Pull& pull : pulls) {
        gather(pull.row.worse, worse);
        gather(pull.row.better, better);
        if (!worse.empty() || !better.empty())
            kernels::add_moments(slopes, curvatures, pull.slope, pull.curvature, worse, better);
    }

    if (penalties_only_) std::ranges::replace_if(slopes, [](float slope) { return slope < 0; }, 0);
    std::vector<std::pair<float, std::size_t>> order(fitting);
    for (std::size_t l = 0; l < fitting; ++l)
        order[l] = {-vocabulary.prices[l] * slopes[l] * slopes[l] / curvatures[l], l};
    const std::size_t count = parent.literals.empty() ? kept_singles : kept_per_parent;
    const std::span<std::pair<float, std::size_t>> top = std::span{order}.first(std::min(fitting, 3 * count));
    std::ranges::partial_sort(order, order.begin() + std::ssize(top));
    std::vector<Scored> best;
    std::vector<std::pair<float, float>> seen; // equal moments all but prove an equal column
    for (const auto& [score, l] : top) {
        if (best.size() == count || score == 0) break;
        if (contains(seen, std::pair{std::abs(slopes[l]), curvatures[l]})) continue;
        seen.emplace_back(std::abs(slopes[l]), curvatures[l]);
        best.push_back({extended(parent, vocabulary.literals[l]), -score * price_of(length)});
    }
    if (!parent.literals.empty()) return best;

    // A choice that is good in some circumstances and bad in others has no slope of its own. It
    // shows only in how many active rows differ in it.
    for (std::size_t l = 0; l < fitting; ++l) order[l] = {-vocabulary.prices[l] * (curvatures[l] - 1), l};
    std::ranges::sort(order);
    for (const auto& [activity, l] : order | std::views::take(kept_contested)) {
        if (activity < 0)
            best.push_back({.candidate = extended(parent, vocabulary.literals[l]), .is_contested = true});
    }
    return best;
}

RuleSearch::RuleSearch(std::span<const Chains> chains, std::span<const Row> rows, bool penalties_only)
    : chains_{chains}, rows_{rows}, penalties_only_{penalties_only} {
    for (std::uint32_t s = 0; s < chains.size(); ++s) {
        std::vector<Literal> literals;
        for (std::uint32_t c = 0; c < chains[s].conditions.size(); ++c) {
            // A threshold comes in both directions already.
            const Test& test = chains[s].conditions[c].test;
            if (chains[s].is_fine[c]) continue;
            literals.push_back({c, false});
            if (penalties_only && !is_plain_lack(chains[s].conditions[c])) continue;
            if (test.form != Test::Form::within || counted_kind(test.property)) literals.push_back({c, true});
        }
        std::ranges::stable_sort(literals, {},
                                 [&](Literal literal) { return length_of(literal, chains[s]); });

        Vocabulary& vocabulary = vocabularies_.emplace_back();
        const std::size_t instances = chains[s].design_of.size();
        std::unordered_set<std::uint64_t> seen{Bits{instances, false}.hash(), Bits{instances, true}.hash()};
        for (const Literal literal : literals) {
            if (!seen.insert(instances_of({s, {literal}}, chains).hash()).second) continue;
            vocabulary.literals.push_back(literal);
            vocabulary.lengths.push_back(length_of(literal, chains[s]));
            vocabulary.prices.push_back(static_cast<float>(price_of(vocabulary.lengths.back())));
        }
    }
    std::size_t per_row = 1;
    for (const Chains& own : chains) per_row += 2 * own.design_of.size() / (own.first_of.size() - 1);
    sample_size_ = std::clamp<std::size_t>(max_instances / per_row, 20, max_rows);
    if (rows.size() <= sample_size_) whole_sheets_ = sheets_of(rows);
}

std::vector<Candidate> RuleSearch::propose(const Svm& svm, std::span<const Candidate> current,
                                           std::size_t limit) const {
    const std::vector<Pull> pulls = sample_pulls(svm, rows_, sample_size_);
    const std::vector<Sheet> sampled =
        whole_sheets_.empty() ? sheets_of(mapped(pulls, &Pull::row)) : std::vector<Sheet>{};
    const std::vector<Sheet>& sheets = whole_sheets_.empty() ? sampled : whole_sheets_;

    // The slope of a rule that overlaps a current one understates it, so those are not ranked out here.
    std::vector<Candidate> parents(chains_.size());
    for (std::uint32_t s = 0; s < chains_.size(); ++s) parents[s].subject = s;
    for (const Candidate& rule : current) {
        parents.push_back(rule);
        for (const Literal dropped : rule.literals) std::erase(parents.emplace_back(rule).literals, dropped);
    }
    sort_unique(parents);
    std::vector<Candidate> proposals = parents;
    for (const Candidate& rule : current)
        append(proposals, with_nudged_thresholds(rule, chains_[rule.subject]));

    std::set<Candidate> tried{parents.begin(), parents.end()};
    std::vector<Scored> found;
    for (std::size_t depth = 0; depth < beam_depth; ++depth) {
        std::vector<Scored> level;
        const auto extend = [&](std::size_t p) {
            return extensions(parents[p], sheets[parents[p].subject], pulls);
        };
        for (const std::vector<Scored>& best : parallel_map(parents.size(), extend)) append(level, best);
        parents.clear();
        for (const Scored& scored : level) {
            if (!scored.is_contested) found.push_back(scored);
            if (scored.is_contested && tried.insert(scored.candidate).second)
                parents.push_back(scored.candidate);
        }
        std::erase_if(level, [&](const Scored& scored) { return tried.contains(scored.candidate); });
        keep_best(level, beam_width);
        append(parents, mapped(level, &Scored::candidate));
        tried.insert(parents.begin(), parents.end());
    }
    keep_best(found, limit);
    append(proposals, mapped(found, &Scored::candidate));
    return proposals;
}

} // namespace chartlore
