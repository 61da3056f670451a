#include "learn/greedy/greedy.hpp"

#include "learn/greedy/growth.hpp"
#include "learn/svm/folds.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cmath>

namespace chartlore {
namespace {

/// A few short rules with large weights explain a clean corpus outright. A noisy one is better served
/// by many rules that each explain a little.
constexpr Temper sharp_temper{.regularisation = 1, .length_price = 0.55, .drop_ratio = 0.5};
constexpr Temper gentle_temper{.regularisation = 0.06, .length_price = 0.75, .drop_ratio = 0.85};
constexpr std::size_t max_sharp_rules = 25;
constexpr std::size_t rows_per_sharp_rule = 150; ///< A large corpus bears more.

/// A longer list or a larger C must be more accurate by this much to be worth it.
constexpr double accuracy_tolerance = 0.003;

/// The choices of C for the saved weights.
constexpr std::array final_regularisations{0.3, 1.0, 3.0};

constexpr std::size_t fold_count = 4;

/// Folds are run until this many rows have been held back, which for a large corpus takes one.
constexpr std::size_t enough_held_back = 2500;

/// With fewer rows, cross-validation says nothing, and with fewer than 50 it cannot rule out chance.
constexpr std::size_t min_rows_to_validate = 12;
constexpr std::size_t min_rows_to_rule_out_chance = 50;

/// A fold ends once this many further rules have not lowered its error.
constexpr std::size_t patience = 25;

/// The shortest list is taken whose errors are within half a row of the fewest.
constexpr double error_tolerance = 0.5;

/// A model on the way, and its summed error on the held-back rows.
struct Stage {
    RuleSet rules;
    double error = 0;
    double accuracy = 0;
};

/// For each number of rules found, from 0, the last model that had that many.
using Course = std::vector<Stage>;

/// An error count in which a near miss counts partly, so that it moves smoothly from size to size.
double soft_errors(const Fold& fold, std::span<const double> margins) {
    double errors = 0;
    for (const auto& [row, weight] : fold.held_back) errors += weight / (1 + std::exp(10 * margins[row]));
    return errors;
}

/// The last stage stands for all larger sizes.
const Stage& stage_at(const Course& course, std::size_t size) {
    return course[std::min(size, course.size() - 1)];
}

Curve curve_of(const std::vector<Course>& courses) {
    return {"rules", mapped(indices(std::ranges::max(mapped(courses, &Course::size))), [&](std::size_t size) {
                double sum = 0;
                for (const Course& course : courses) sum += stage_at(course, size).accuracy;
                return std::pair{size, sum / static_cast<double>(courses.size())};
            })};
}

/// Each value as the mean of those within a sixth of its position, so that a lucky dip is not taken for the
/// best size.
std::vector<double> smoothed(std::span<const double> values) {
    return mapped(indices(values.size()), [&](std::size_t i) {
        const std::size_t first = i - (i / 6);
        const std::span<const double> near =
            values.subspan(first, std::min(i + (i / 6) + 1, values.size()) - first);
        return std::accumulate(near.begin(), near.end(), 0.0) / static_cast<double>(near.size());
    });
}

/// The small rules in the tail of a long list each need a few rows, so all the rows bear more of them
/// than a fold's do. A short list has no such tail.
std::size_t scaled_size(std::size_t fold_size) {
    constexpr std::size_t head = 10;
    return fold_size + (fold_size > head ? (fold_size - head) * 2 / 3 : 0);
}

/// How to run the search on all rows, and how that did in cross-validation.
struct Plan {
    Temper temper = sharp_temper;
    std::size_t size = 0;
    double regularisation = 1;
    double accuracy = 0;
    std::size_t trials = 0;
    std::string reason;
    Curve curve;
};

class GreedySelector {
  public:
    explicit GreedySelector(const SelectionTask& task)
        : task_{task}, rows_{task.training.rows},
          chains_{extract_chains(task.training, task.domain, Cuts::thresholds)},
          search_{chains_, rows_, task.penalties_only} {}

    [[nodiscard]] Selection select() const {
        const Plan plan = best_plan();
        const Fold whole{costs_of(rows_, plan.temper.regularisation)};
        Growth growth{task_, chains_, search_, whole.costs, plan.temper};
        const Course course = grow(growth, whole, plan.size, "Selecting rules");
        const RuleSet rules = without_idle_inheritance(stage_at(course, plan.size).rules, whole.costs);
        return {.rules = mapped(rules, [&](const SharedRule& rule) { return choice_of(*rule); }),
                .regularisation = plan.regularisation,
                .candidates = growth.considered(),
                .trials = plan.trials,
                .stopped_because =
                    course.size() <= plan.size ? "no further rule lowers the loss" : plan.reason,
                .curve = plan.curve};
    }

  private:
    [[nodiscard]] Plan best_plan() const {
        const std::size_t inherited = task_.inherited.size();
        const std::size_t limit = task_.max_rules > inherited ? task_.max_rules - inherited : task_.max_rules;
        if (rows_.size() < min_rows_to_validate)
            return {.size = limit, .reason = "it reached the limit on the number of rules"};

        Plan sharp = validate(sharp_temper,
                              std::min(limit, std::max(max_sharp_rules, rows_.size() / rows_per_sharp_rule)));
        if (sharp.accuracy + accuracy_tolerance >= 1) return sharp;
        Plan gentle = validate(gentle_temper, limit);
        sharp.trials = gentle.trials = sharp.trials + gentle.trials;
        return gentle.accuracy > sharp.accuracy + accuracy_tolerance ? gentle : sharp;
    }

    /// Grows until the model has more than `size` rules of its own, so that `size` has had its chance to
    /// improve.
    Course grow(Growth& growth, const Fold& fold, std::size_t size, std::string_view stage) const {
        Course course;
        std::size_t best = 0;
        for (std::size_t steps = 0; steps <= 4 * size; ++steps) {
            const std::size_t found = growth.found();
            if (found > size) break;
            task_.observer.progress(stage, found, size);
            course.resize(found);
            course.push_back({growth.rules(), soft_errors(fold, growth.svm().margins()),
                              fold.held_back.empty() ? 0 : accuracy_on(fold, growth.svm().margins())});
            if (best >= found || course.back().error <= course[best].error) best = found;
            if (found >= best + patience || !growth.step()) break;
        }
        return course;
    }

    /// Cross-validates the search in one temper, for each number of rules up to `limit`.
    [[nodiscard]] Plan validate(const Temper& temper, std::size_t limit) const {
        std::vector<Fold> folds = draw_folds(rows_, fold_count, temper.regularisation, task_.seed);
        folds.resize(std::min(folds.size(), 1 + (enough_held_back / folds.front().held_back.size())));
        std::size_t fold_limit = 0;
        while (scaled_size(fold_limit) < limit) ++fold_limit;
        const std::vector<Course> courses = parallel_map(folds.size(), [&](std::size_t f) {
            Growth growth{task_, chains_, search_, folds[f].costs, temper};
            return grow(growth, folds[f], fold_limit, "Cross-validating the number of rules");
        });

        const std::optional<std::size_t> best = best_size(folds, courses, fold_limit);
        const std::size_t size = std::max<std::size_t>(best.value_or(0), task_.inherited.empty() ? 1 : 0);
        const std::vector<double> accuracies = parallel_map(final_regularisations.size(), [&](std::size_t c) {
            const double factor = final_regularisations.at(c) / temper.regularisation;
            double sum = 0;
            for (std::size_t f = 0; f < folds.size(); ++f) {
                const std::vector<double> costs =
                    mapped(folds[f].costs, [&](double cost) { return cost * factor; });
                sum += accuracy_on(folds[f], fit(stage_at(courses[f], size).rules, costs).margins());
            }
            return sum / static_cast<double>(folds.size());
        });
        const auto is_good = [&](double accuracy) {
            return accuracy + accuracy_tolerance >= std::ranges::max(accuracies);
        };
        const auto c =
            static_cast<std::size_t>(std::ranges::find_if(accuracies, is_good) - accuracies.begin());

        Plan plan{.temper = temper,
                  .size = std::min(scaled_size(size), limit),
                  .regularisation = final_regularisations.at(c),
                  .accuracy = accuracies[c],
                  .trials = std::ranges::max(mapped(courses, &Course::size)) + accuracies.size(),
                  .reason = best ? "more rules do not help in cross-validation"
                                 : "no rules do better than chance in cross-validation",
                  .curve = curve_of(courses)};
        if (plan.size + task_.inherited.size() >= task_.max_rules)
            plan.reason = "it reached the limit on the number of rules";
        return plan;
    }

    /// The shortest list that does about as well as any. None if that is no better than chance.
    [[nodiscard]] std::optional<std::size_t>
    best_size(std::span<const Fold> folds, std::span<const Course> courses, std::size_t limit) const {
        double weight = 0;
        std::vector<double> errors(limit + 1);
        for (std::size_t f = 0; f < folds.size(); ++f) {
            for (const Entry& row : folds[f].held_back) weight += row.value;
            for (std::size_t size = 0; size <= limit; ++size)
                errors[size] += stage_at(courses[f], size).error;
        }
        errors = smoothed(errors);
        const double lowest = std::ranges::min(errors);
        // Guessing makes weight / 2 errors, give or take √weight / 2.
        if (rows_.size() >= min_rows_to_rule_out_chance && lowest > (weight / 2) - (1.5 * std::sqrt(weight)))
            return std::nullopt;
        const auto is_enough = [&](double error) { return error <= lowest + error_tolerance; };
        return std::ranges::find_if(errors, is_enough) - errors.begin();
    }

    /// A found rule loses any condition that makes no difference on the training designs.
    [[nodiscard]] Choice choice_of(const Contender& rule) const {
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
