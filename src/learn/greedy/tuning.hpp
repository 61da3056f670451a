#pragma once

#include "learn/greedy/forward_backward.hpp"
#include "learn/svm/folds.hpp"

// Choosing the size of a list from the models that selection passes through on each fold. With mᵢ(k) the
// margin of the held-back row i under the model of k rules, and aᵢ its weight, a smooth count of the errors
// is
//
//     E(k) = Σᵢ aᵢ / (1 + exp(s mᵢ(k)))
//
// Anchors that the model ranks wrongly are added to it.
namespace chartlore {

/// A model that selection passed through, and how it does on a fold's held-back rows.
struct Snapshot {
    RuleSet rules;
    std::vector<float> errors; ///< The fold's part of E, for each of its groups and last for the anchors.
    double error = 0;          ///< Their sum.
    double accuracy = 0;
};

/// For each number of rules, from 0, the last model that had that many.
using SelectionPath = std::vector<Snapshot>;

/// The rows' margins as the saved rules would give them.
[[nodiscard]] std::vector<double> leads_of(const Svm& svm, std::span<const Row> rows);

[[nodiscard]] Snapshot snapshot_of(const RuleSet& rules, const Svm& svm, const Fold& fold,
                                   const Training& training);

/// The last model stands for all larger sizes.
[[nodiscard]] const Snapshot& snapshot_at(const SelectionPath& path, std::size_t size);

[[nodiscard]] Curve curve_of(std::span<const SelectionPath> paths);

/// The least size whose E is within `standard_errors` of the lowest. That is the standard error of their
/// difference, with the groups as the independent draws.
[[nodiscard]] std::size_t shortest_as_good(std::span<const SelectionPath> paths, double standard_errors);

/// The size to take from a path on all rows, where cross-validation chose `size` and reached `accuracy`. That
/// path is its own, so it may need more rules to do as well on the very rows that it learns from, or fewer.
[[nodiscard]] std::size_t size_on_own_rows(const SelectionPath& path, std::size_t size, double accuracy);

/// The least size from `size` on that ranks the anchors as well as any. Nothing is uncertain about them,
/// so cross-validation has no say.
[[nodiscard]] std::size_t size_for_anchors(const SelectionPath& path, std::size_t size);

/// A model without the rules, conditions and steps that only widen margins on the rows of `whole`, and change
/// no verdict for the better. A revision keeps its last penalty.
[[nodiscard]] RuleSet simplest_as_good(Snapshot model, const ForwardBackwardSelector& selector,
                                       std::span<const Chains> chains, const Fold& whole,
                                       const SelectionTask& task);

/// Whether some size makes clearly fewer errors than guessing would.
[[nodiscard]] bool beats_chance(std::span<const Fold> folds, std::span<const SelectionPath> paths);

} // namespace chartlore
