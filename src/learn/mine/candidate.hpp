#pragma once

#include "learn/mine/chains.hpp"

#include <span>
#include <vector>

namespace chartlore {

/// A chain or its negation.
struct Literal {
    std::uint32_t chain = 0; ///< A position in `Chains::conditions`.
    bool negated = false;
    auto operator<=>(const Literal&) const = default;
};

/// A feature in the form that is quick to count and to extend.
struct Candidate {
    std::uint32_t subject = 0;     ///< A position in the list of Chains.
    std::vector<Literal> literals; ///< Sorted.
    auto operator<=>(const Candidate&) const = default;
};

[[nodiscard]] Candidate extended(Candidate candidate, Literal literal);

/// `rule` with each of its thresholds moved by a few cuts, fine ones included.
[[nodiscard]] std::vector<Candidate> threshold_variants(const Candidate& rule, const Chains& chains);

[[nodiscard]] Bits instances_of(const Candidate& candidate, std::span<const Chains> chains);

/// How many of `instances` each training design has.
[[nodiscard]] std::vector<int> counts_of(const Bits& instances, const Chains& chains);

[[nodiscard]] std::vector<int> counts_of(const Candidate& candidate, std::span<const Chains> chains);

[[nodiscard]] double length_of(Literal literal, const Chains& chains);
[[nodiscard]] double length_of(const Candidate& candidate, std::span<const Chains> chains);

[[nodiscard]] Feature feature_of(const Candidate& candidate, std::span<const Chains> chains);

} // namespace chartlore
