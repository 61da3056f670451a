#pragma once

#include "learn/greedy/search.hpp"
#include "learn/svm/selection.hpp"

#include <memory>
#include <unordered_map>
#include <unordered_set>

namespace chartlore {

/// How selection trades the fit against the size of the weights, and the length and number of the rules.
struct SelectorSettings {
    double regularisation = 1;  ///< The SVM's C.
    double length_discount = 1; ///< γ below.
    double drop_ratio = 0;      ///< ν below.
};

/// A rule that is in the model or may enter it, with its column.
struct RuleColumn {
    std::optional<std::size_t> inherited;
    Candidate candidate; ///< If it is not inherited.
    Differences column;
    std::uint64_t signature = 0;
    double discount = 1; ///< γ to the power of its length.
};

/// Successive models share their rules, because a column is large.
using SharedRule = std::shared_ptr<const RuleColumn>;
using RuleSet = std::vector<SharedRule>;

/// The solved SVM over `rules`, which must outlive it.
[[nodiscard]] Svm fit(const RuleSet& rules, std::span<const double> costs);

/// `rules` without the inherited ones that the others have made needless.
[[nodiscard]] RuleSet without_redundant_inherited(RuleSet rules, std::span<const double> costs);

/// Forward-backward greedy selection (Zhang, IEEE Trans. Inf. Theory 57, 2011), with a discount for long
/// rules. Let F(S) be the SVM's least objective over the rules S, and ℓ(r) the length of the rule r. Then
///
///     gain(r, S) = γ^ℓ(r) (F(S) − F(S ∪ {r}))
///
/// The forward step adds the rule r with the greatest gain, as `Svm::gains` estimates it. The backward step
/// then removes each earlier rule q, the weakest first, while
///
///     gain(q, S ∖ {q}) < ν × the gain that r brought
///
/// Inherited rules are never removed.
class ForwardBackwardSelector {
  public:
    /// Starts from the task's inherited rules, and learns from the rows that have a cost. All arguments must
    /// outlive it.
    ForwardBackwardSelector(const SelectionTask& task, std::span<const Chains> chains,
                            const RuleSearch& search, std::span<const double> costs,
                            const SelectorSettings& settings);

    /// One forward step and its backward step. False if no rule is worth adding.
    bool step();

    [[nodiscard]] const RuleSet& rules() const { return rules_; }
    [[nodiscard]] const Svm& svm() const { return svm_; }

    /// How many of the rules are not inherited.
    [[nodiscard]] std::size_t found() const { return rules_.size() - inherited_; }

    /// How many distinct columns have been scored.
    [[nodiscard]] std::size_t considered() const { return considered_.size(); }

  private:
    void refill_pool();

    /// Null if the candidate is too rare.
    [[nodiscard]] SharedRule rule_for(const Candidate& candidate) const;
    [[nodiscard]] bool is_well_supported(std::span<const int> counts, const Differences& column) const;

    /// Those of `rules` that are worth adding, the greatest gain first.
    [[nodiscard]] RuleSet ranked_by_gain(const RuleSet& rules) const;
    [[nodiscard]] SharedRule with_best_thresholds(const SharedRule& rule) const;

    // These return whether a rule entered the model.
    bool add_first_of(const RuleSet& ranked);
    bool try_add(const SharedRule& rule);
    bool try_append(const SharedRule& rule);
    bool try_replace(std::size_t position, const SharedRule& rule);

    void drop_gains_below(double threshold);
    void drop_negative_weights();

    /// The caller removes its column from the SVM.
    void erase_rule(std::size_t position);

    const SelectionTask& task_;
    std::span<const Chains> chains_;
    const RuleSearch& search_;
    SelectorSettings settings_;
    double min_gain_;
    Svm svm_;
    RuleSet rules_;
    std::size_t inherited_ = 0; ///< These come first in `rules_`.
    RuleSet pool_;              ///< The rules that the next step chooses from.
    std::size_t steps_since_search_ = 0;
    std::unordered_set<std::uint64_t> considered_;
    std::unordered_map<std::uint64_t, int> drops_; ///< By signature.
};

} // namespace chartlore
