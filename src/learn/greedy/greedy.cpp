#include "learn/greedy/greedy.hpp"

#include "learn/greedy/tuning.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

// Selection is run on each fold, which gives a model of every size. Their errors choose the size, and
// selection then runs once more, on all rows.
namespace chartlore {
namespace {

/// A few short rules with large weights explain a clean corpus outright. A noisy one is better served by many
/// rules that each explain a little. The values were chosen by comparing holdouts.
constexpr SelectorSettings clean_settings{
    .regularisation = 1, .length_discount = 0.55, .wordy_discount = 0.75, .drop_ratio = 0.5};
constexpr SelectorSettings swapping_settings = [] {
    SelectorSettings settings = clean_settings;
    settings.floats = true;
    return settings;
}();
constexpr SelectorSettings noisy_settings{.regularisation = 0.06,
                                          .length_discount = 0.75,
                                          .wordy_discount = 0.25,
                                          .wordy_share = 0.1,
                                          .cut_discount = 0.2,
                                          .drop_ratio = 0.85};
constexpr std::size_t max_clean_rules = 25;
constexpr std::size_t rows_per_clean_rule = 150; ///< A large corpus may have more.

/// The choices of C for the saved weights, and the number of folds. Chosen by comparing holdouts.
constexpr std::array final_regularisations{0.3, 1.0, 3.0};
constexpr std::size_t fold_count = 4;

/// Other settings or a larger C must be more accurate by this much, so that near ties go to the simpler.
constexpr double accuracy_tolerance = 0.003;

/// A corpus on which the noisy settings reach this may yet be a clean one.
constexpr double nearly_clean = 0.95;

/// A shorter list is as good as the best if its errors are within this many standard errors.
constexpr double noise = 0.5;

/// To save time, folds are run only until this many groups have been held back. A large corpus takes one.
constexpr std::size_t enough_held_back = 2500;

/// To save time, a run ends once this many further rules have not lowered its error.
constexpr std::size_t patience = 15;

/// A run goes this far past the size that is wanted, since a step from a larger model may fall back to a
/// better one.
constexpr std::size_t overshoot = 4;

/// The last run goes further where anchors may need more rules, or where the corpus is clean. There a long
/// rule only wins once the short ones that come close to it are used up.
constexpr std::size_t far_overshoot = 10;

/// A step may drop as many rules as it adds, so the steps of a run need a limit of their own.
constexpr std::size_t max_steps_per_rule = 4;

/// With fewer rows, a fold holds back under three, which says nothing of the size.
constexpr std::size_t min_rows_to_validate = 12;

/// A few rows can hardly show that rules beat chance, so they are not asked to.
constexpr std::size_t min_rows_to_rule_out_chance = 50;

/// The weak rules at the end of a list each need a few rows, so all the rows support more of them than a
/// fold's do. What a size has beyond `unscaled_rules` grows by this share. Chosen by comparing holdouts.
constexpr std::size_t unscaled_rules = 10;
constexpr double extra_rule_share = 2.0 / 3;

/// One rule for each row can rank them all. A revision may need this many more to hold its anchors.
constexpr std::size_t spare_rules = 2;

constexpr const char* at_the_limit = "it reached the limit on the number of rules";

std::size_t size_for_all_rows(std::size_t fold_size) {
    const std::size_t beyond = fold_size - std::min(fold_size, unscaled_rules);
    return fold_size + static_cast<std::size_t>(static_cast<double>(beyond) * extra_rule_share);
}

/// How to run selection on all rows, and how that did in cross-validation.
struct Tuning {
    SelectorSettings settings = clean_settings;
    std::size_t size = 0;
    double regularisation = 1; ///< For the saved weights.
    double accuracy = 0;
    double length = 0; ///< Of the rules of all folds together.
    std::size_t trials = 0;
    std::string reason; ///< Why the size is no larger.
    Curve curve;
};

class GreedySelector {
  public:
    explicit GreedySelector(const SelectionTask& task)
        : task_{task}, rows_{task.training.rows},
          chains_{extract_chains(task.training, task.domain, Cuts::thresholds)},
          search_{chains_, rows_, task.penalties_only},
          limit_{std::min(task.max_rules + std::min(task.inherited.size(), max_clean_rules),
                          task.training.judged_rows().size() + spare_rules)} {}

    [[nodiscard]] Selection select() const {
        const Tuning tuning = tune();
        Fold whole{costs_of(rows_, tuning.settings.regularisation)};
        for (const Row& row : task_.training.judged_rows())
            whole.held_back.push_back({whole.held_back.size(), row.weight});
        ForwardBackwardSelector selector{task_, chains_, search_, whole.costs, tuning.settings};
        const bool has_anchors = task_.training.anchor_rows > 0;
        const SelectionPath path =
            run(selector, whole,
                tuning.size + (has_anchors || tuning.accuracy >= nearly_clean ? far_overshoot : overshoot),
                "Selecting rules");
        const std::size_t enough = size_on_own_rows(path, tuning.size, tuning.accuracy);
        const std::size_t needed =
            task_.long_list ? std::max(enough, std::min(tuning.size, path.size() - 1)) : enough;
        const std::size_t size = at_least_one(std::min(limit_, size_for_anchors(path, needed)));
        const Snapshot& model = snapshot_at(path, size);
        // Where the labels are noisy, a wide margin is worth having.
        const RuleSet rules = !task_.long_list && model.accuracy + accuracy_tolerance >= 1
                                  ? simplest_as_good(model, selector, chains_, whole, task_)
                                  : model.rules;
        return {.rules = mapped(rules, [&](const SharedRule& rule) { return simplified(*rule); }),
                .regularisation = has_anchors ? std::max(tuning.regularisation, clean_settings.regularisation)
                                              : tuning.regularisation,
                .candidates = selector.considered(),
                .trials = tuning.trials,
                .stopped_because = size >= task_.max_rules ? at_the_limit
                                   : size < tuning.size || tuning.reason.empty()
                                       ? "more rules rank no more pairs rightly"
                                       : tuning.reason,
                .curve = tuning.curve};
    }

  private:
    [[nodiscard]] Tuning tune() const {
        if (task_.is_draft) return {.settings = noisy_settings, .size = std::min(limit_, max_clean_rules)};
        if (task_.training.judged_rows().size() < min_rows_to_validate) return {.size = limit_};
        const std::size_t clean_limit = std::max(max_clean_rules, rows_.size() / rows_per_clean_rule);
        Tuning best = cross_validate(clean_settings, std::min(limit_, clean_limit));
        std::size_t trials = best.trials;
        if (best.accuracy + accuracy_tolerance < 1) {
            Tuning noisy = cross_validate(noisy_settings, limit_);
            trials += noisy.trials;
            if (noisy.accuracy > best.accuracy + accuracy_tolerance) best = std::move(noisy);
        }
        // Swapping finds rules that hide behind others, but where there are none it only makes rules longer.
        if (best.settings == clean_settings || best.accuracy >= nearly_clean) {
            Tuning swapping = cross_validate(swapping_settings, std::min(limit_, clean_limit));
            trials += swapping.trials;
            const double needed = swapping.length < best.length ? 0 : accuracy_tolerance;
            if (swapping.accuracy >= best.accuracy + needed) best = std::move(swapping);
        }
        best.trials = trials;
        return best;
    }

    /// A knowledge base needs a rule, but a revision need not change any.
    [[nodiscard]] std::size_t at_least_one(std::size_t size) const {
        return std::max<std::size_t>(size, task_.revises ? 0 : 1);
    }

    /// Steps until the model has more than `size` rules.
    SelectionPath run(ForwardBackwardSelector& selector, const Fold& fold, std::size_t size,
                      std::string_view stage) const {
        SelectionPath path;
        std::size_t best = 0;
        for (std::size_t steps = 0; steps <= max_steps_per_rule * size; ++steps) {
            const std::size_t found = selector.rules().size();
            if (found > size) break;
            task_.observer.progress(stage, found, size);
            path.resize(found);
            path.push_back(snapshot_of(selector.rules(), selector.svm(), fold, task_.training));
            if (best >= found || path.back().error <= path[best].error) best = found;
            if (found >= best + patience || !selector.step()) break;
        }
        return path;
    }

    /// Chooses the size, up to `limit`, and the C of the saved weights.
    [[nodiscard]] Tuning cross_validate(const SelectorSettings& settings, std::size_t limit) const {
        std::vector<Fold> folds = draw_folds(task_.training, fold_count, settings.regularisation, task_.seed);
        const std::size_t groups_in_fold = std::max<std::size_t>(1, task_.training.groups() / folds.size());
        folds.resize(std::min(folds.size(), 1 + (enough_held_back / groups_in_fold)));
        std::size_t fold_limit = 0;
        while (size_for_all_rows(fold_limit) < limit) ++fold_limit;
        const std::vector<SelectionPath> paths = parallel_map(folds.size(), [&](std::size_t f) {
            ForwardBackwardSelector selector{task_, chains_, search_, folds[f].costs, settings};
            return run(selector, folds[f], fold_limit + overshoot, "Cross-validating the number of rules");
        });

        const bool is_chance =
            !task_.revises && rows_.size() >= min_rows_to_rule_out_chance && !beats_chance(folds, paths);
        const std::size_t size =
            at_least_one(is_chance ? 0 : shortest_as_good(paths, task_.long_list ? 0 : noise));
        const auto [regularisation, accuracy] =
            best_regularisation(folds, paths, size, settings.regularisation);
        double length = 0;
        for (const SelectionPath& path : paths) {
            for (const SharedRule& rule : snapshot_at(path, size).rules)
                length += rule->inherited ? 1 : length_of(rule->candidate, chains_);
        }
        return {.settings = settings,
                .size = std::min(size_for_all_rows(size), limit),
                .regularisation = regularisation,
                .accuracy = accuracy,
                .length = length,
                .trials =
                    std::ranges::max(mapped(paths, &SelectionPath::size)) + final_regularisations.size(),
                .reason = is_chance ? "no rules do better than chance in cross-validation"
                                    : "more rules do no better, beyond noise, in cross-validation",
                .curve = curve_of(paths)};
    }

    /// The least of `final_regularisations` that does about as well as any on the models of `size` rules, and
    /// its accuracy. The folds' costs were made with `fold_regularisation`.
    [[nodiscard]] std::pair<double, double> best_regularisation(std::span<const Fold> folds,
                                                                std::span<const SelectionPath> paths,
                                                                std::size_t size,
                                                                double fold_regularisation) const {
        const std::vector<double> accuracies = parallel_map(final_regularisations.size(), [&](std::size_t c) {
            const double factor = final_regularisations.at(c) / fold_regularisation;
            double sum = 0;
            for (std::size_t f = 0; f < folds.size(); ++f) {
                const std::vector<double> costs =
                    mapped(folds[f].costs, [&](double cost) { return cost * factor; });
                sum += accuracy_on(
                    folds[f], leads_of(fit(snapshot_at(paths[f], size).rules, costs, task_.offsets), rows_));
            }
            return sum / static_cast<double>(folds.size());
        });
        std::size_t c = 0;
        while (accuracies[c] + accuracy_tolerance < std::ranges::max(accuracies)) ++c;
        return {final_regularisations.at(c), accuracies[c]};
    }

    /// A found rule loses any condition that makes no difference on the training designs.
    [[nodiscard]] SelectedRule simplified(const RuleColumn& rule) const {
        if (rule.inherited) return {.inherited = rule.inherited, .counts = task_.inherited[*rule.inherited]};
        const std::vector<int> counts = counts_of(rule.candidate, chains_);
        Candidate shortest = rule.candidate;
        for (const Literal literal : rule.candidate.literals) {
            Candidate shorter = shortest;
            std::erase(shorter.literals, literal);
            if (counts_of(shorter, chains_) == counts) shortest = shorter;
        }
        if (!task_.penalties_only && !task_.revises) shortest = plainest_way_round(shortest, rule.signature);
        return {.feature = feature_of(shortest, chains_), .counts = counts_of(shortest, chains_)};
    }

    /// "Avoid what is not a ring" and "prefer a ring" rank all pairs alike, and the second is easier to read.
    [[nodiscard]] Candidate plainest_way_round(Candidate rule, std::uint64_t signature) const {
        for (const Candidate& variant : negation_variants(rule, chains_[rule.subject])) {
            if (length_of(variant, chains_) < length_of(rule, chains_) &&
                signature_of(column_of(counts_of(variant, chains_), rows_)) == signature)
                rule = variant;
        }
        return rule;
    }

    const SelectionTask& task_;
    std::span<const Row> rows_;
    std::vector<Chains> chains_;
    RuleSearch search_;
    std::size_t limit_; ///< On new rules and changes to inherited ones together.
};

} // namespace

Selection select_greedily(const SelectionTask& task) {
    task.observer.progress("Extracting chains", 0, 0);
    return GreedySelector{task}.select();
}

} // namespace chartlore
