#pragma once

#include "learn/mine/chains.hpp"

#include <span>
#include <vector>

namespace chartlore {

/// A chain or its negation.
struct Literal {
    std::uint32_t chain = 0; ///< A position in `Chains::conditions`.
    bool negated = false;
    bool has_steps = false; ///< For a threshold: whether it counts again at each coarse cut further on.
    auto operator<=>(const Literal&) const = default;
};

/// A feature in the form that is quick to count and to extend.
struct Candidate {
    std::uint32_t subject = 0;     ///< A position in the list of Chains.
    std::vector<Literal> literals; ///< Sorted.
    auto operator<=>(const Candidate&) const = default;
};

[[nodiscard]] bool may_have_steps(Literal literal, const Chains& chains);

/// Whether it is a single threshold on a number that could have many steps.
[[nodiscard]] bool is_one_of_many_cuts(Literal literal, const Chains& chains);

/// Whether its steps can be put in a sentence: at most two literals have any, and no other tests the same
/// number.
[[nodiscard]] bool has_plain_steps(const Candidate& rule, const Chains& chains);

/// The steps of some literals.
class Steps {
  public:
    Steps(std::span<const Literal> literals, const Chains& chains);

    /// How often an instance that meets the literals counts.
    [[nodiscard]] int times(std::size_t instance) const;

  private:
    std::vector<std::vector<const Bits*>> cuts_; ///< For each literal with steps, who passes each.
};

[[nodiscard]] Candidate extended(Candidate candidate, Literal literal);

/// `rule` with each of its thresholds moved by a few cuts, fine ones included.
[[nodiscard]] std::vector<Candidate> threshold_variants(const Candidate& rule, const Chains& chains);

/// `rule` with some of its literals reversed.
[[nodiscard]] std::vector<Candidate> negation_variants(const Candidate& rule, const Chains& chains);

/// `rule` with steps given to each of its thresholds or taken from it, and with steps in all.
[[nodiscard]] std::vector<Candidate> step_variants(const Candidate& rule, const Chains& chains);

/// `rule` less each of its literals, and then with a single cut in place of any steps.
[[nodiscard]] std::vector<Candidate> shorter_variants(const Candidate& rule, const Chains& chains);

/// Whether each threshold of `rule` keeps it from at least `needed` of the first `designs`, by their values.
[[nodiscard]] bool has_telling_cuts(const Candidate& rule, std::span<const Chains> chains,
                                    std::size_t designs, std::size_t needed);

[[nodiscard]] Bits instances_of(const Candidate& candidate, std::span<const Chains> chains);

/// How many of `instances` each training design has.
[[nodiscard]] std::vector<int> counts_of(const Bits& instances, const Chains& chains);

[[nodiscard]] std::vector<int> counts_of(const Candidate& candidate, std::span<const Chains> chains);

[[nodiscard]] double length_of(Literal literal, const Chains& chains);
[[nodiscard]] double length_of(const Candidate& candidate, std::span<const Chains> chains);

[[nodiscard]] Feature feature_of(const Candidate& candidate, std::span<const Chains> chains);

} // namespace chartlore
