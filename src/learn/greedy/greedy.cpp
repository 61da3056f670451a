#include "learn/greedy/greedy.hpp"

#include "learn/greedy/forward_backward.hpp"
#include "learn/svm/folds.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cmath>

// Selection is run on each fold, which gives a model of every size k. With mᵢ(k) the margin of the held-back
// row i under that model and aᵢ its weight, the size is chosen by a smooth count of errors over all folds:
//
//     E(k) = Σᵢ aᵢ / (1 + exp(s mᵢ(k)))
//
// E is averaged over nearby sizes, and the least k that comes close to its minimum is taken. Selection then
// runs once more, on all rows.
namespace chartlore {
namespace {

/// A few short rules with large weights explain a clean corpus outright. A noisy one is better served by many
/// rules that each explain a little. The values were chosen by comparing holdouts.
constexpr SelectorSettings short_list_settings{
    .regularisation = 1, .length_discount = 0.55, .drop_ratio = 0.5};
constexpr SelectorSettings long_list_settings{
    .regularisation = 0.06, .length_discount = 0.75, .drop_ratio = 0.85};
constexpr std::size_t max_short_list = 25;
constexpr std::size_t rows_per_short_list_rule = 150; ///< A large corpus may have a longer short list.

/// The choices of C for the saved weights, and the number of folds. Chosen by comparing holdouts.
constexpr std::array final_regularisations{0.3, 1.0, 3.0};
constexpr std::size_t fold_count = 4;

/// A longer list or a larger C must be more accurate by this much, so that near ties go to the simpler model.
constexpr double accuracy_tolerance = 0.003;

/// Likewise, a shorter list may make this many more errors than the best: half a row.
constexpr double error_tolerance = 0.5;

/// To save time, folds are run only until this many rows have been held back. A large corpus takes one.
constexpr std::size_t enough_held_back = 2500;

/// To save time, a run ends once this many further rules have not lowered its error.
constexpr std::size_t patience = 25;

/// A step may drop as many rules as it adds, so the steps of a run need a limit of their own.
constexpr std::size_t max_steps_per_rule = 4;

/// With fewer rows, a fold holds back under three, which says nothing of the size.
constexpr std::size_t min_rows_to_validate = 12;

/// Rules beat chance if their errors are this many standard deviations below those of guessing. A few rows
/// can hardly show that, so they are not asked to.
constexpr double deviations_from_chance = 3;
constexpr std::size_t min_rows_to_rule_out_chance = 50;

/// s above. A row with a margin of 0.2 counts about an eighth of an error, so E moves smoothly from size to
/// size.
constexpr double error_steepness = 10;

/// E(k) is averaged over the sizes within k / this, so that a lucky dip is not taken for the best size.
constexpr std::size_t smoothing_divisor = 6;

/// The weak rules at the end of a long list each need a few rows, so all the rows support more of them than a
/// fold's do. What a size has beyond `unscaled_rules` grows by this share. Chosen by comparing holdouts.
constexpr std::size_t unscaled_rules = 10;
constexpr double extra_rule_share = 2.0 / 3;

/// A model that selection passed through, and how it does on the held-back rows.
struct Snapshot {
    RuleSet rules;
    double error = 0; ///< One fold's part of E.
    double accuracy = 0;
};

/// For each number of rules found, from 0, the last model that had that many.
using SelectionPath = std::vector<Snapshot>;

double soft_errors(const Fold& fold, std::span<const double> margins) {
    double errors = 0;
    for (const auto& [row, weight] : fold.held_back)
        errors += weight / (1 + std::exp(error_steepness * margins[row]));
    return errors;
}

/// The last model stands for all larger sizes.
const Snapshot& snapshot_at(const SelectionPath& path, std::size_t size) {
    return path[std::min(size, path.size() - 1)];
}

Curve curve_of(const std::vector<SelectionPath>& paths) {
    const std::size_t sizes = std::ranges::max(mapped(paths, &SelectionPath::size));
    return {"rules", mapped(indices(sizes), [&](std::size_t size) {
                double sum = 0;
                for (const SelectionPath& path : paths) sum += snapshot_at(path, size).accuracy;
                return std::pair{size, sum / static_cast<double>(paths.size())};
            })};
}

std::vector<double> smoothed(std::span<const double> values) {
    return mapped(indices(values.size()), [&](std::size_t i) {
        const std::size_t radius = i / smoothing_divisor;
        const std::size_t end = std::min(i + radius + 1, values.size());
        const std::span<const double> window = values.first(end).subspan(i - radius);
        return std::accumulate(window.begin(), window.end(), 0.0) / static_cast<double>(window.size());
    });
}

std::size_t size_for_all_rows(std::size_t fold_size) {
    const std::size_t beyond = fold_size - std::min(fold_size, unscaled_rules);
    return fold_size + static_cast<std::size_t>(static_cast<double>(beyond) * extra_rule_share);
}

/// The least of `final_regularisations` that does about as well as any on the models of `size` rules, and its
/// accuracy. The folds' costs were made with `fold_regularisation`.
std::pair<double, double> best_regularisation(std::span<const Fold> folds,
                                              std::span<const SelectionPath> paths, std::size_t size,
                                              double fold_regularisation) {
    const std::vector<double> accuracies = parallel_map(final_regularisations.size(), [&](std::size_t c) {
        const double factor = final_regularisations.at(c) / fold_regularisation;
        double sum = 0;
        for (std::size_t f = 0; f < folds.size(); ++f) {
            const std::vector<double> costs =
                mapped(folds[f].costs, [&](double cost) { return cost * factor; });
            sum += accuracy_on(folds[f], fit(snapshot_at(paths[f], size).rules, costs).margins());
        }
        return sum / static_cast<double>(folds.size());
    });
    std::size_t c = 0;
    while (accuracies[c] + accuracy_tolerance < std::ranges::max(accuracies)) ++c;
    return {final_regularisations.at(c), accuracies[c]};
}

/// How to run selection on all rows, and how that did in cross-validation.
struct Tuning {
    SelectorSettings settings = short_list_settings;
    std::size_t size = 0;
    double regularisation = 1; ///< For the saved weights.
    double accuracy = 0;
    std::size_t trials = 0;
    std::string reason; ///< Why the size is no larger.
    Curve curve;
};

class GreedySelector {
  public:
    explicit GreedySelector(const SelectionTask& task)
        : task_{task}, rows_{task.training.rows},
          chains_{extract_chains(task.training, task.domain, Cuts::thresholds)},
          search_{chains_, rows_, task.penalties_only} {}

    [[nodiscard]] Selection select() const {
        const Tuning tuning = tune();
        const Fold whole{costs_of(rows_, tuning.settings.regularisation)};
        ForwardBackwardSelector selector{task_, chains_, search_, whole.costs, tuning.settings};
        const SelectionPath path = run(selector, whole, tuning.size, "Selecting rules");
        const RuleSet rules = without_redundant_inherited(snapshot_at(path, tuning.size).rules, whole.costs);
        return {.rules = mapped(rules, [&](const SharedRule& rule) { return simplified(*rule); }),
                .regularisation = tuning.regularisation,
                .candidates = selector.considered(),
                .trials = tuning.trials,
                .stopped_because =
                    path.size() <= tuning.size ? "no further rule lowers the loss" : tuning.reason,
                .curve = tuning.curve};
    }

  private:
    [[nodiscard]] Tuning tune() const {
        const std::size_t inherited = task_.inherited.size();
        const std::size_t limit = task_.max_rules > inherited ? task_.max_rules - inherited : task_.max_rules;
        if (rows_.size() < min_rows_to_validate)
            return {.size = limit, .reason = "it reached the limit on the number of rules"};

        const std::size_t short_limit = std::max(max_short_list, rows_.size() / rows_per_short_list_rule);
        Tuning short_list = cross_validate(short_list_settings, std::min(limit, short_limit));
        if (short_list.accuracy + accuracy_tolerance >= 1) return short_list;
        Tuning long_list = cross_validate(long_list_settings, limit);
        short_list.trials = long_list.trials = short_list.trials + long_list.trials;
        return long_list.accuracy > short_list.accuracy + accuracy_tolerance ? long_list : short_list;
    }

    /// Steps until the model has more than `size` rules of its own, so that `size` has had its chance to
    /// improve.
    SelectionPath run(ForwardBackwardSelector& selector, const Fold& fold, std::size_t size,
                      std::string_view stage) const {
        SelectionPath path;
        std::size_t best = 0;
        for (std::size_t steps = 0; steps <= max_steps_per_rule * size; ++steps) {
            const std::size_t found = selector.found();
            if (found > size) break;
            task_.observer.progress(stage, found, size);
            const std::span<const double> margins = selector.svm().margins();
            path.resize(found);
            path.push_back({selector.rules(), soft_errors(fold, margins),
                            fold.held_back.empty() ? 0 : accuracy_on(fold, margins)});
            if (best >= found || path.back().error <= path[best].error) best = found;
            if (found >= best + patience || !selector.step()) break;
        }
        return path;
    }

    /// Chooses the size, up to `limit`, and the C of the saved weights.
    [[nodiscard]] Tuning cross_validate(const SelectorSettings& settings, std::size_t limit) const {
        std::vector<Fold> folds = draw_folds(rows_, fold_count, settings.regularisation, task_.seed);
        folds.resize(std::min(folds.size(), 1 + (enough_held_back / folds.front().held_back.size())));
        std::size_t fold_limit = 0;
        while (size_for_all_rows(fold_limit) < limit) ++fold_limit;
        const std::vector<SelectionPath> paths = parallel_map(folds.size(), [&](std::size_t f) {
            ForwardBackwardSelector selector{task_, chains_, search_, folds[f].costs, settings};
            return run(selector, folds[f], fold_limit, "Cross-validating the number of rules");
        });

        const std::optional<std::size_t> best = best_size(folds, paths, fold_limit);
        const std::size_t size = std::max<std::size_t>(best.value_or(0), task_.inherited.empty() ? 1 : 0);
        const auto [regularisation, accuracy] =
            best_regularisation(folds, paths, size, settings.regularisation);
        Tuning tuning{.settings = settings,
                      .size = std::min(size_for_all_rows(size), limit),
                      .regularisation = regularisation,
                      .accuracy = accuracy,
                      .trials = std::ranges::max(mapped(paths, &SelectionPath::size)) +
                                final_regularisations.size(),
                      .reason = best ? "more rules do not help in cross-validation"
                                     : "no rules do better than chance in cross-validation",
                      .curve = curve_of(paths)};
        if (tuning.size + task_.inherited.size() >= task_.max_rules)
            tuning.reason = "it reached the limit on the number of rules";
        return tuning;
    }

    /// The shortest list that does about as well as any. None if that is no better than chance.
    [[nodiscard]] std::optional<std::size_t>
    best_size(std::span<const Fold> folds, std::span<const SelectionPath> paths, std::size_t limit) const {
        double weight = 0;
        std::vector<double> errors(limit + 1);
        for (std::size_t f = 0; f < folds.size(); ++f) {
            for (const Entry& row : folds[f].held_back) weight += row.value;
            for (std::size_t size = 0; size <= limit; ++size)
                errors[size] += snapshot_at(paths[f], size).error;
        }
        errors = smoothed(errors);
        const double lowest = std::ranges::min(errors);
        // Guessing makes weight / 2 errors, with a standard deviation of √weight / 2.
        const double chance_bound = (weight / 2) - (deviations_from_chance * std::sqrt(weight) / 2);
        if (rows_.size() >= min_rows_to_rule_out_chance && lowest > chance_bound) return std::nullopt;
        const auto is_enough = [&](double error) { return error <= lowest + error_tolerance; };
        return std::ranges::find_if(errors, is_enough) - errors.begin();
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
        return {.feature = feature_of(shortest, chains_), .counts = counts};
    }

    const SelectionTask& task_;
    std::span<const Row> rows_;
    std::vector<Chains> chains_;
    RuleSearch search_;
};

} // namespace

Selection select_greedily(const SelectionTask& task) {
    task.observer.progress("Extracting chains", 0, 0);
    return GreedySelector{task}.select();
}

} // namespace chartlore
