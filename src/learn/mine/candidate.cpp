#include "learn/mine/candidate.hpp"

#include "support/sequence.hpp"

namespace chartlore {
namespace {

/// A threshold moves by at most this many cuts, which is about as many fine cuts as lie between two coarse
/// ones.
constexpr int max_cut_shift = 4;

/// A rule of n literals has 2ⁿ ways to negate them, so only the first few are varied further.
constexpr std::size_t most_negation_variants = 4;

/// Just enough that a tie goes to the coarse threshold.
constexpr double fine_cut_length = 1.0 / 32;

constexpr double steps_length = 0.125;

constexpr std::ptrdiff_t many_cuts = 6;

bool is_threshold(Literal literal, const Chains& chains) {
    return chains.conditions[literal.chain].test.form == Test::Form::within;
}

bool are_cuts_alike(const Condition& a, const Condition& b) {
    return a.test.form == Test::Form::within && b.test.form == Test::Form::within && a.path == b.path &&
           a.test.property == b.test.property && a.test.low.has_value() == b.test.low.has_value();
}

/// The thresholds on the same property and in the same direction as `chain`, from the widest to the
/// narrowest.
std::vector<std::uint32_t> cuts_like(std::uint32_t chain, const Chains& chains) {
    const auto is_alike = [&](std::uint32_t other) {
        return other < chains.conditions.size() &&
               are_cuts_alike(chains.conditions[chain], chains.conditions[other]);
    };
    // The conditions are sorted, so these are neighbours.
    std::uint32_t first = chain;
    while (is_alike(first - 1)) --first;
    std::vector<std::uint32_t> cuts;
    while (is_alike(first)) cuts.push_back(first++);
    if (chains.conditions[chain].test.high) std::ranges::reverse(cuts);
    return cuts;
}

std::vector<std::uint32_t> steps_after(std::uint32_t chain, const Chains& chains) {
    std::vector<std::uint32_t> cuts = cuts_like(chain, chains);
    cuts.erase(cuts.begin(), std::ranges::find(cuts, chain) + 1);
    std::erase_if(cuts, [&](std::uint32_t cut) { return chains.uses[cut] != CutUse::step; });
    return cuts;
}

/// The negation, or for a threshold the other side of its cut, which an entity with no value is on neither
/// of. None if no entity is on that side.
std::optional<Literal> reversed(Literal literal, const Chains& chains) {
    Condition other = chains.conditions[literal.chain];
    if (!is_threshold(literal, chains) || counted_kind(other.test.property))
        return Literal{literal.chain, !literal.negated};
    std::swap(other.test.low, other.test.high);
    const auto found = std::ranges::lower_bound(chains.conditions, other);
    if (found == chains.conditions.end() || *found != other) return std::nullopt;
    return Literal{static_cast<std::uint32_t>(found - chains.conditions.begin())};
}

Candidate replaced(Candidate rule, Literal old, Literal fresh) {
    std::erase(rule.literals, old);
    return extended(std::move(rule), fresh);
}

} // namespace

bool may_have_steps(Literal literal, const Chains& chains) {
    return chains.uses[literal.chain] == CutUse::step && !literal.negated &&
           !steps_after(literal.chain, chains).empty();
}

bool is_one_of_many_cuts(Literal literal, const Chains& chains) {
    if (literal.has_steps || !is_threshold(literal, chains)) return false;
    const auto is_step = [&](std::uint32_t cut) { return chains.uses[cut] == CutUse::step; };
    return std::ranges::count_if(cuts_like(literal.chain, chains), is_step) >= many_cuts;
}

bool has_plain_steps(const Candidate& rule, const Chains& chains) {
    const auto number_of = [&](Literal literal) {
        const Condition& condition = chains.conditions[literal.chain];
        return std::tie(condition.path, condition.test.property);
    };
    return std::ranges::count_if(rule.literals, &Literal::has_steps) <= 2 &&
           std::ranges::none_of(rule.literals, [&](Literal literal) {
               return literal.has_steps &&
                      std::ranges::count(rule.literals, number_of(literal), number_of) > 1;
           });
}

Steps::Steps(std::span<const Literal> literals, const Chains& chains) {
    for (const Literal literal : literals) {
        if (literal.has_steps)
            cuts_.push_back(mapped(steps_after(literal.chain, chains),
                                   [&](std::uint32_t cut) { return &chains.met_by[cut]; }));
    }
}

int Steps::times(std::size_t instance) const {
    const auto is_passed = [&](const Bits* cut) { return cut->contains(instance); };
    int times = 1;
    for (const auto& cuts : cuts_) times *= 1 + static_cast<int>(std::ranges::count_if(cuts, is_passed));
    return times;
}

Candidate extended(Candidate candidate, Literal literal) {
    const auto place = std::ranges::lower_bound(candidate.literals, literal);
    if (place == candidate.literals.end() || *place != literal) candidate.literals.insert(place, literal);
    return candidate;
}

std::vector<Candidate> threshold_variants(const Candidate& rule, const Chains& chains) {
    std::vector<Candidate> variants;
    for (const Literal literal : rule.literals) {
        if (!is_threshold(literal, chains)) continue;
        const std::vector<std::uint32_t> cuts = cuts_like(literal.chain, chains);
        const auto own = std::ranges::find(cuts, literal.chain);
        for (auto cut = cuts.begin(); cut != cuts.end(); ++cut) {
            const Literal moved{*cut, literal.negated, literal.has_steps};
            if (cut == own || std::abs(cut - own) > max_cut_shift) continue;
            if (!moved.has_steps || may_have_steps(moved, chains))
                variants.push_back(replaced(rule, literal, moved));
        }
    }
    return variants;
}

std::vector<Candidate> negation_variants(const Candidate& rule, const Chains& chains) {
    std::vector<Candidate> variants{rule};
    for (const Literal literal : rule.literals) {
        const std::optional<Literal> other = reversed(literal, chains);
        for (std::size_t v = 0, before = variants.size();
             other && v < std::min<std::size_t>(before, most_negation_variants); ++v)
            variants.push_back(replaced(variants[v], literal, *other));
    }
    variants.erase(variants.begin());
    return variants;
}

std::vector<Candidate> step_variants(const Candidate& rule, const Chains& chains) {
    std::vector<Candidate> variants;
    Candidate all = rule;
    for (const Literal literal : rule.literals) {
        if (!may_have_steps(literal, chains)) continue;
        variants.push_back(replaced(rule, literal, {literal.chain, false, !literal.has_steps}));
        all = replaced(all, literal, {literal.chain, false, true});
    }
    if (variants.size() > 1) variants.push_back(all);
    return variants;
}

std::vector<Candidate> shorter_variants(const Candidate& rule, const Chains& chains) {
    std::vector<Candidate> variants;
    for (const Literal literal : rule.literals) {
        if (rule.literals.size() > 1) std::erase(variants.emplace_back(rule).literals, literal);
    }
    for (const Literal literal : rule.literals) {
        if (!literal.has_steps) continue;
        variants.push_back(replaced(rule, literal, {literal.chain}));
        for (const std::uint32_t cut : steps_after(literal.chain, chains))
            variants.push_back(replaced(rule, literal, {cut}));
    }
    return variants;
}

bool has_telling_cuts(const Candidate& rule, std::span<const Chains> chains, std::size_t designs,
                      std::size_t needed) {
    const Chains& own = chains[rule.subject];
    return std::ranges::all_of(rule.literals, [&](Literal literal) {
        if (!is_threshold(literal, own)) return true;
        const std::optional<Literal> other = reversed(literal, own);
        if (!other) return false;
        Bits cut_off = instances_of(replaced(rule, literal, *other), chains);
        cut_off.intersect(own.met_by[literal.chain], !literal.negated);
        std::size_t found = 0;
        for (std::size_t i = cut_off.next(0); i < own.first_of[designs] && found < needed;
             i = cut_off.next(own.first_of[own.design_of[i] + 1]))
            ++found;
        return found == needed;
    });
}

Bits instances_of(const Candidate& candidate, std::span<const Chains> chains) {
    const Chains& own = chains[candidate.subject];
    Bits instances{own.design_of.size(), true};
    for (const Literal literal : candidate.literals)
        instances.intersect(own.met_by[literal.chain], literal.negated);
    return instances;
}

std::vector<int> counts_of(const Bits& instances, const Chains& chains) {
    std::vector<int> counts(chains.first_of.size() - 1);
    instances.for_each([&](std::size_t instance) { ++counts[chains.design_of[instance]]; });
    return counts;
}

std::vector<int> counts_of(const Candidate& candidate, std::span<const Chains> chains) {
    const Chains& own = chains[candidate.subject];
    const Bits instances = instances_of(candidate, chains);
    if (std::ranges::none_of(candidate.literals, &Literal::has_steps)) return counts_of(instances, own);
    const Steps steps{candidate.literals, own};
    std::vector<int> counts(own.first_of.size() - 1);
    instances.for_each(
        [&](std::size_t instance) { counts[own.design_of[instance]] += steps.times(instance); });
    return counts;
}

double length_of(Literal literal, const Chains& chains) {
    return length_of(chains.conditions[literal.chain]) + (literal.negated ? negation_length : 0) +
           (chains.uses[literal.chain] == CutUse::fine ? fine_cut_length : 0) +
           (literal.has_steps ? steps_length : 0);
}

double length_of(const Candidate& candidate, std::span<const Chains> chains) {
    // A rule that says nothing positive of its subject counts entities by the dozen, which is hard to read
    // sense into.
    const auto describes_subject = [&](Literal literal) {
        const Path& path = chains[candidate.subject].conditions[literal.chain].path;
        return !literal.negated && (path.empty() || path.front().move == Step::Move::link ||
                                    path.front().move == Step::Move::child);
    };
    double length = std::ranges::any_of(candidate.literals, describes_subject) ? 0 : 1;
    for (const Literal literal : candidate.literals) length += length_of(literal, chains[candidate.subject]);
    return length;
}

Feature feature_of(const Candidate& candidate, std::span<const Chains> chains) {
    const Chains& own = chains[candidate.subject];
    return {own.subject, mapped(candidate.literals, [&](Literal literal) {
                Condition condition = own.conditions[literal.chain];
                condition.negated = literal.negated;
                if (literal.has_steps)
                    condition.test.steps = mapped(steps_after(literal.chain, own), [&](std::uint32_t cut) {
                        return cut_of(own.conditions[cut].test);
                    });
                return condition;
            })};
}

} // namespace chartlore
