#pragma once

#include "learn/mine/bits.hpp"
#include "learn/mine/cuts.hpp"
#include "rules/feature.hpp"

#include <vector>

namespace chartlore {

/// The paper's key-value chains for one kind of entity: every single condition that some training
/// entity of that kind meets, with the entities that meet it. Keeping the entities apart, where
/// the paper keeps counts, is what makes a combination's count exact.
struct Chains {
    Term subject;
    std::vector<Condition> conditions; ///< Sorted, and none negated.
    std::vector<Bits> met_by;          ///< For each condition, a set of instances.
    std::vector<CutUse> uses;          ///< For each condition. Any that is no threshold is plain.

    /// The entities of this kind are numbered through all designs, and called instances.
    std::vector<std::uint32_t> design_of;
    std::vector<std::uint32_t> first_of; ///< Design d has those from first_of[d] to first_of[d + 1].
};

/// Walks the training designs, from each entity up to its ancestors and the root, from there down
/// to children, and along links. The result is sorted by subject.
[[nodiscard]] std::vector<Chains> extract_chains(const Training& training, const Domain& domain, Cuts cuts);

} // namespace chartlore
