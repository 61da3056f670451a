#include "select/greedy.hpp"

#include "select/folds.hpp"
#include "select/growth.hpp"
#include "select/implied.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cmath>

namespace chartlore {
namespace {

/// Rules are found under a small C, which favours those that many pairs bear out. The C of the
/// saved weights is then chosen from the list.
constexpr double search_regularisation = 0.4;
constexpr std::array final_regularisations{0.4, 1.0, 2.5};

constexpr std::size_t fold_count = 4;

/// Folds are run until this many rows have been held back, which for a large corpus takes one.
constexpr std::size_t enough_held_back = 2500;

/// With fewer rows, cross-validation says nothing, and with fewer than 50 it cannot rule out chance.
constexpr std::size_t min_rows_to_validate = 12;
constexpr std::size_t min_rows_to_rule_out_chance = 50;

/// A fold ends once this many further rules have not lowered its error.
constexpr std::size_t patience = 25;

/// The shortest list is taken whose error is within this of the lowest.
constexpr double error_tolerance = 0.0005;

/// A model on the way, and its summed error on the held-back rows.
struct Stage {
    RuleSet rules;
    double error = 0;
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

/// The last run has `ratio` times a fold's rows, and so bears that many times the small rules that
/// make up the tail of a long list. A short list has no such tail.
std::size_t scaled_size(std::size_t fold_size, double ratio) {
    constexpr std::size_t head = 10;
    return fold_size <= head ? fold_size
                             : head + static_cast<std::size_t>(static_cast<double>(fold_size - head) * ratio);
}

class GreedySelector {
  public:
    explicit GreedySelector(const SelectionTask& task)
        : task_{task}, rows_{task.training.rows},
          chains_{extract_chains(task.training, task.domain, Cuts::thresholds)},
          limit_{task.max_rules > task.inherited.size() ? task.max_rules - task.inherited.size()
                                                        : task.max_rules} {}

    Selection select() {
        Selection selection{.regularisation = 1, .stopped_because = "no further rule lowers the loss"};
        // Implied rows help to choose rules. They have no say in validation, the weights or the evidence.
        std::vector<Row> rows = task_.training.rows;
        append(rows, implied_rows(task_.training));
        const std::size_t size =
            rows_.size() < min_rows_to_validate ? limit_ : validate(selection, rows.size());

        const RuleSearch search{chains_, rows};
        const Fold whole{costs_of(rows, search_regularisation)};
        Growth growth{task_, chains_, search, whole.costs};
        const Course course = grow(growth, whole, size, "Selecting rules");
        const RuleSet rules = without_idle_inheritance(stage_at(course, size).rules, whole.costs);
        selection.rules = mapped(rules, [&](const auto& rule) { return choice_of(*rule); });
        selection.candidates = growth.considered();
        if (course.size() <= size) selection.stopped_because = "no further rule lowers the loss";
        return selection;
    }

  private:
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
            course.push_back({growth.rules(), soft_errors(fold, growth.svm().margins())});
            if (best >= found || course.back().error <= course[best].error) best = found;
            if (found >= best + patience || !growth.step()) break;
        }
        return course;
    }

    /// Sets the selection's regularisation, and returns the number of rules to find on `final_rows` rows.
    std::size_t validate(Selection& selection, std::size_t final_rows) const {
        std::vector<Fold> folds = draw_folds(rows_, fold_count, search_regularisation, task_.seed);
        folds.resize(std::min(folds.size(), 1 + (enough_held_back / folds.front().held_back.size())));
        const RuleSearch search{chains_, rows_};
        const double ratio = static_cast<double>(final_rows) /
                             static_cast<double>(rows_.size() - folds.front().held_back.size());
        std::size_t fold_limit = 0;
        while (scaled_size(fold_limit, ratio) < limit_) ++fold_limit;
        const std::vector<Course> courses = parallel_map(folds.size(), [&](std::size_t f) {
            Growth growth{task_, chains_, search, folds[f].costs};
            return grow(growth, folds[f], fold_limit, "Cross-validating the number of rules");
        });

        double weight = 0;
        std::vector<double> errors(fold_limit + 1);
        for (std::size_t f = 0; f < folds.size(); ++f) {
            for (const Entry& row : folds[f].held_back) weight += row.value;
            for (std::size_t size = 0; size <= fold_limit; ++size)
                errors[size] += stage_at(courses[f], size).error;
        }
        errors = smoothed(errors);
        const double lowest = std::ranges::min(errors);
        const auto is_enough = [&](double error) { return error <= lowest + (error_tolerance * weight); };
        auto size = static_cast<std::size_t>(std::ranges::find_if(errors, is_enough) - errors.begin());
        selection.stopped_because = size == fold_limit ? "it reached the limit on the number of rules"
                                                       : "more rules do not help in cross-validation";
        // Guessing makes weight / 2 errors, give or take √weight / 2.
        if (rows_.size() >= min_rows_to_rule_out_chance &&
            lowest > (weight / 2) - (1.5 * std::sqrt(weight))) {
            size = 0;
            selection.stopped_because = "no rules do better than chance in cross-validation";
        }
        if (task_.inherited.empty()) size = std::max<std::size_t>(size, 1);

        selection.regularisation = choose_regularisation(folds, courses, size);
        selection.trials = std::ranges::max(courses, {}, &Course::size).size() + final_regularisations.size();
        return std::min(scaled_size(size, ratio), limit_);
    }

    [[nodiscard]] double choose_regularisation(std::span<const Fold> folds, std::span<const Course> courses,
                                               std::size_t size) const {
        const std::vector<double> accuracies = parallel_map(final_regularisations.size(), [&](std::size_t c) {
            double accuracy = 0;
            for (std::size_t f = 0; f < folds.size(); ++f) {
                const double factor = final_regularisations.at(c) / search_regularisation;
                const std::vector<double> costs =
                    mapped(folds[f].costs, [&](double cost) { return cost * factor; });
                accuracy += accuracy_on(folds[f], fit(stage_at(courses[f], size).rules, costs).margins());
            }
            return accuracy;
        });
        return final_regularisations.at(
            static_cast<std::size_t>(std::ranges::max_element(accuracies) - accuracies.begin()));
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
    std::size_t limit_; ///< On the rules found, beyond those inherited.
};

} // namespace

Selection select_greedily(const SelectionTask& task) {
    task.observer.progress("Extracting chains", 0, 0);
    return GreedySelector{task}.select();
}

} // namespace chartlore
