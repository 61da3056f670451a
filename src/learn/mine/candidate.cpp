#include "learn/mine/candidate.hpp"

#include "support/sequence.hpp"

namespace chartlore {
namespace {

/// A threshold moves by at most this many cuts, which is about as many fine cuts as lie between two coarse
/// ones.
constexpr std::uint32_t max_cut_shift = 3;

/// Just enough that a tie goes to the coarse threshold.
constexpr double fine_cut_length = 1.0 / 32;

} // namespace

Candidate extended(Candidate candidate, Literal literal) {
    const auto place = std::ranges::lower_bound(candidate.literals, literal);
    if (place == candidate.literals.end() || *place != literal) candidate.literals.insert(place, literal);
    return candidate;
}

std::vector<Candidate> threshold_variants(const Candidate& rule, const Chains& chains) {
    std::vector<Candidate> variants;
    for (const Literal literal : rule.literals) {
        const auto& [path, test, negated] = chains.conditions[literal.chain];
        if (test.form != Test::Form::within) continue;
        Candidate rest = rule;
        std::erase(rest.literals, literal);
        // The conditions are sorted, so a threshold's neighbours are the next cuts.
        for (std::uint32_t c = literal.chain - std::min(literal.chain, max_cut_shift);
             c <= literal.chain + max_cut_shift && c < chains.conditions.size(); ++c) {
            const Condition& other = chains.conditions[c];
            const bool is_alike = other.path == path && other.test.form == test.form &&
                                  other.test.property == test.property &&
                                  other.test.low.has_value() == test.low.has_value();
            if (is_alike && c != literal.chain) variants.push_back(extended(rest, {c, literal.negated}));
        }
    }
    return variants;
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
    return counts_of(instances_of(candidate, chains), chains[candidate.subject]);
}

double length_of(Literal literal, const Chains& chains) {
    return length_of(chains.conditions[literal.chain]) + (literal.negated ? negation_length : 0) +
           (chains.is_fine[literal.chain] ? fine_cut_length : 0);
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
                return condition;
            })};
}

} // namespace chartlore
