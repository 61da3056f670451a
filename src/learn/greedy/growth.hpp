#pragma once

#include "learn/greedy/search.hpp"
#include "learn/svm/selection.hpp"

#include <memory>
#include <unordered_map>
#include <unordered_set>

namespace chartlore {

/// How a search trades the fit against the size of weights, and the length and number of rules.
struct Temper {
    double regularisation = 1; ///< The SVM's C.
    double length_price = 1;   ///< A gain is multiplied by this for each unit of the rule's length.
    double drop_ratio = 0;     ///< A rule goes if it is worth less than this share of the one just added.
};

/// A rule that is in the model or may enter it.
struct Contender {
    std::optional<std::size_t> inherited;
    Candidate candidate; ///< If it is not inherited.
    Differences column;
    std::uint64_t signature = 0;
    double price = 1; ///< What its gain is multiplied by, for its length.
};

/// Models at different stages share their rules, because a column is large.
using SharedRule = std::shared_ptr<const Contender>;
using RuleSet = std::vector<SharedRule>;

/// The solved SVM over `rules`, which must outlive it.
[[nodiscard]] Svm fit(const RuleSet& rules, std::span<const double> costs);

/// `rules` without the inherited ones that the others have made needless.
[[nodiscard]] RuleSet without_idle_inheritance(RuleSet rules, std::span<const double> costs);

/// Forward-backward greedy selection (Zhang, IEEE Trans. Inf. Theory 57, 2011) on the rows that have a cost.
class Growth {
  public:
    /// Starts from the task's inherited rules. All arguments must
    /// outlive it.
    Growth(const SelectionTask& task, std::span<const Chains> chains, const RuleSearch& search,
           std::span<const double> costs, const Temper& temper);

    /// Adds the best rule and drops the found rules that it has made weak. False if no rule is worth adding.
    bool step();

    [[nodiscard]] const RuleSet& rules() const { return rules_; }
    [[nodiscard]] const Svm& svm() const { return svm_; }

    /// How many of the rules are not inherited.
    [[nodiscard]] std::size_t found() const { return rules_.size() - inherited_; }

    /// How many distinct columns have been weighed.
    [[nodiscard]] std::size_t considered() const { return considered_.size(); }

  private:
    void refill_pool();
    [[nodiscard]] SharedRule best_nudge_of(const SharedRule& rule) const;
    bool adopt(const SharedRule& rule);
    void drop_all_below(double worth);
    void drop_rewards();
    void forget(std::size_t position);
    [[nodiscard]] SharedRule contender_for(const Candidate& candidate) const;
    [[nodiscard]] bool is_well_supported(std::span<const int> counts, const Differences& column) const;

    const SelectionTask& task_;
    std::span<const Chains> chains_;
    const RuleSearch& search_;
    Temper temper_;
    double min_gain_;
    Svm svm_;
    RuleSet rules_;
    std::size_t inherited_ = 0; ///< These come first in `rules_`.
    RuleSet pool_;
    std::size_t steps_since_search_ = 0;
    std::unordered_set<std::uint64_t> considered_;
    std::unordered_map<std::uint64_t, int> drops_; ///< By signature.
};

} // namespace chartlore
