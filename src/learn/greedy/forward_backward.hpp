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
    double wordy_discount = 1;  ///< A further factor for a rule whose sentence is long.
    double wordy_share = 1;     ///< The greatest share of a model's rules that may be such.
    double cut_discount = 1;    ///< For one cut of many, which noise can place wrongly where steps would do.
    double drop_ratio = 0;      ///< ν below.
    bool floats = false;
    bool operator==(const SelectorSettings&) const = default;
};

/// A rule that is in the model or may enter it, with its column.
struct RuleColumn {
    std::optional<std::size_t> inherited;
    Candidate candidate; ///< If it is not inherited.
    Differences column;
    std::uint64_t signature = 0;
    double discount = 1; ///< γ to the power of its length.

    /// A hash of its column before that was scaled, such that the hash of a sum is the sum of the hashes.
    std::uint64_t checksum = 0;
};

/// Successive models share their rules, because a column is large.
using SharedRule = std::shared_ptr<const RuleColumn>;
using RuleSet = std::vector<SharedRule>;

/// The solved SVM over `rules`. All arguments must outlive it.
[[nodiscard]] Svm fit(const RuleSet& rules, std::span<const double> costs, std::span<const double> offsets);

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
/// If it floats, q also goes when that leaves the best model of its size so far (Pudil, Novovičová and
/// Kittler, Pattern Recognition Letters 15, 1994). So one exact rule can take the place of several that add
/// up to it.
///
/// With a base, F is about changes to its weights, and a change to an inherited rule is one more candidate.
class ForwardBackwardSelector {
  public:
    /// Starts from no rule, and learns from the rows that have a cost. All arguments must
    /// outlive it.
    ForwardBackwardSelector(const SelectionTask& task, std::span<const Chains> chains,
                            const RuleSearch& search, std::span<const double> costs,
                            const SelectorSettings& settings);

    /// One forward step and its backward step. False if no rule is worth adding.
    bool step();

    [[nodiscard]] const RuleSet& rules() const { return rules_; }
    [[nodiscard]] const Svm& svm() const { return svm_; }

    /// How many distinct columns have been scored.
    [[nodiscard]] std::size_t considered() const { return considered_.size(); }

    /// Null if the candidate is too rare, or has a cut that cuts off next to nothing.
    [[nodiscard]] SharedRule rule_for(const Candidate& candidate) const;

    /// Whether their columns are nearly the same, or their words are but for a cut.
    [[nodiscard]] bool are_duplicates(const RuleColumn& a, const RuleColumn& b) const;

  private:
    void refill_pool();

    [[nodiscard]] bool is_well_supported(std::span<const int> counts, const Differences& column) const;

    /// A rule's discount, and a further one for each cut that the model does not use yet. 0 if that would
    /// give a property too many.
    [[nodiscard]] double discount_of(const RuleColumn& rule) const;

    [[nodiscard]] bool has_room_for(const RuleColumn& rule) const;
    [[nodiscard]] bool is_wordy(const RuleColumn& rule) const;

    /// Those of `rules` that are worth adding, the greatest gain first.
    [[nodiscard]] RuleSet ranked_by_gain(const RuleSet& rules) const;
    [[nodiscard]] SharedRule with_best_thresholds(SharedRule rule) const;

    // These return whether a rule entered the model.
    bool add_first_of(const RuleSet& ranked);
    bool try_add(const SharedRule& rule);
    bool try_merge();
    bool try_append(const SharedRule& rule);
    bool try_replace(std::size_t position, const SharedRule& rule);

    void drop_gains_below(double threshold);
    void drop_negative_weights();
    void note_objective();

    /// The caller removes its column from the SVM.
    void erase_rule(std::size_t position);

    const SelectionTask& task_;
    std::span<const Chains> chains_;
    const RuleSearch& search_;
    SelectorSettings settings_;
    double min_gain_;
    std::size_t groups_needed_;
    Svm svm_;
    RuleSet rules_;
    RuleSet inherited_;
    std::vector<double> least_objectives_; ///< For each size of model so far.
    RuleSet pool_;                         ///< The rules that the next step chooses from.
    std::size_t steps_since_search_ = 0;
    std::unordered_set<std::uint64_t> considered_;
    std::unordered_map<std::uint64_t, int> drops_; ///< By signature.
};

} // namespace chartlore
