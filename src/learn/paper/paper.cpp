#include "learn/paper/paper.hpp"

#include "learn/paper/subsets.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace chartlore {
namespace {

constexpr std::size_t paper_folds = 5; // as in the paper
constexpr double regularisation = 1;   // scikit-learn's default, and Draco's choice

/// Trials after an accepted one are wasted, so a batch starts at one for each thread and grows to this many.
constexpr std::size_t max_batch_per_thread = 32;

/// Runs the wrapper. Features are numbered with the inherited ones first, then the candidates.
class PaperSelector {
  public:
    PaperSelector(const SelectionTask& task, const PaperOptions& options, Trace* trace)
        : task_{task}, options_{options}, trace_{trace},
          chains_{extract_chains(task.training, task.domain, Cuts::intervals)},
          combinations_{combine_chains(chains_, task.training, task.domain)},
          wrapper_{draw_folds(task.training, paper_folds, regularisation, task.seed, Together::reverses)} {}

    Selection run() {
        task_.observer.progress("Estimating contributions", 0, 0);
        const auto metrics =
            normalised(estimate_metrics(combinations_, chains_, task_.training, options_.topics, task_.seed));
        const std::vector<RankedFeature> ranking = rank_features(combinations_, metrics, options_.ablated);
        const std::size_t used = select_initial(ranking);
        const std::string forward = select_forward(std::span{ranking}.subspan(used));
        const std::string backward = select_backward();
        finish_trace();
        return {.rules = mapped(wrapper_.selected(),
                                [&](std::size_t feature) { return selected_rule_of(feature); }),
                .regularisation = regularisation,
                .candidates = ranking.size(),
                .trials = trials_,
                .stopped_because = fmt::format("forward, {}; backward, {}", forward, backward),
                .curve = curve_};
    }

  private:
    /// Step 6. Returns how much of the ranking it took.
    std::size_t select_initial(std::span<const RankedFeature> ranking) {
        const bool inherits = !task_.inherited.empty();
        const std::size_t taken =
            inherits ? 0 : std::min({options_.initial_size, task_.max_rules, ranking.size()});
        const std::vector<std::size_t> initial =
            inherits
                ? indices(task_.inherited.size())
                : mapped(ranking.first(taken), [](const RankedFeature& ranked) { return ranked.feature; });
        for (const std::size_t feature : initial) wrapper_.apply({feature}, column_for({feature}));
        if (trace_ != nullptr)
            *trace_ = {.rows = task_.training.rows, .folds = wrapper_.folds(), .initial = initial};
        return taken;
    }

    /// Step 7. Returns why it stopped.
    std::string select_forward(std::span<const RankedFeature> ranking) {
        std::vector<Change> changes;
        for (const auto& [feature, score] : ranking) {
            if (score >= options_.metric_bound) changes.push_back({task_.inherited.size() + feature});
        }
        std::size_t converging = 0;
        std::size_t not_selected = 0;
        const auto reason_to_stop = [&]() -> std::string {
            if (wrapper_.selected().size() >= task_.max_rules)
                return "the set reached " + counted(task_.max_rules, "rule");
            if (converging > options_.convergence_count)
                return "the score held still for " + counted(converging, "trial");
            if (not_selected > options_.not_selected_count)
                return "nothing was selected in " + counted(not_selected, "trial");
            return "";
        };
        if (reason_to_stop().empty()) {
            try_in_order("Forward selection", changes, [&](double improvement, bool accepted) {
                converging = std::abs(improvement) < options_.convergence_threshold ? converging + 1 : 0;
                not_selected = accepted ? 0 : not_selected + 1;
                return reason_to_stop().empty();
            });
        }
        if (!reason_to_stop().empty()) return reason_to_stop();
        if (changes.size() == ranking.size()) return "every candidate was tried";
        return fmt::format("the metrics of the remaining candidates sum to less than {}",
                           options_.metric_bound);
    }

    /// Step 8. Returns why it stopped.
    std::string select_backward() {
        wrapper_.prepare_for_removals();
        Random random{task_.seed};
        const std::size_t limit = trials_ + options_.backward_iterations;
        for (std::size_t size = 1; size < wrapper_.selected().size() && trials_ < limit;) {
            // Twice what is needed, since subsets with a feature that has just gone are passed over.
            const std::size_t drawn = 2 * options_.backward_iterations;
            const auto subsets = random_subsets(wrapper_.selected(), size++, drawn, random);
            try_in_order(
                "Backward selection",
                mapped(subsets,
                       [](const std::vector<std::size_t>& subset) { return Change{.removed = subset}; }),
                [&](double, bool) { return trials_ < limit; });
        }
        return trials_ < limit ? "every subset was tried"
                               : "it reached " + counted(options_.backward_iterations, "trial");
    }

    /// Tries each change, accepts those that meet both criteria, and goes on while `proceed` says so.
    /// A batch is scored at once. What follows an accepted change in it is stale and is scored
    /// again, so the outcome is that of one trial at a time.
    void try_in_order(std::string_view stage, std::span<const Change> changes,
                      const std::function<bool(double improvement, bool accepted)>& proceed) {
        const auto is_selected = [&](std::size_t feature) { return contains(wrapper_.selected(), feature); };
        std::size_t batch_size = thread_count();
        for (std::size_t next = 0; next < changes.size();) {
            task_.observer.progress(stage, trials_, 0);
            const std::span<const Change> batch =
                changes.subspan(next, std::min(batch_size, changes.size() - next));
            const auto scores =
                parallel_map(batch.size(), [&](std::size_t i) -> std::optional<CrossValidation> {
                    if (!std::ranges::all_of(batch[i].removed, is_selected)) return std::nullopt;
                    return wrapper_.trial(batch[i], column_for(batch[i]));
                });
            batch_size = std::min(batch_size + thread_count(), max_batch_per_thread * thread_count());
            for (const std::optional<CrossValidation>& score : scores) {
                const Change& change = changes[next++];
                if (!score) continue;
                const double improvement = score->mean - wrapper_.score().mean;
                const bool accepted = accept_if_better(change, *score);
                if (!proceed(improvement, accepted)) return;
                if (!accepted) continue;
                batch_size = thread_count();
                break;
            }
        }
    }

    /// Records a trial, and applies its change if that meets both of the paper's criteria.
    bool accept_if_better(const Change& change, const CrossValidation& score) {
        const bool accepted = score.mean - wrapper_.score().mean > options_.improvement_threshold &&
                              score.standard_error <= options_.variance_threshold;
        ++trials_;
        if (trace_ != nullptr) trace_->trials.push_back({change, score, accepted});
        if (curve_.points.empty()) curve_.points.emplace_back(0, wrapper_.score().mean);
        if (accepted) {
            wrapper_.apply(change, column_for(change));
            curve_.points.emplace_back(trials_, score.mean);
        }
        return accepted;
    }

    [[nodiscard]] const Candidate& candidate_of(std::size_t feature) const {
        return combinations_.all[feature - task_.inherited.size()].candidate;
    }

    [[nodiscard]] std::vector<int> counts_for(std::size_t feature) const {
        return feature < task_.inherited.size() ? task_.inherited[feature]
                                                : counts_of(candidate_of(feature), chains_);
    }

    [[nodiscard]] Differences column_for(const Change& change) const {
        return change.added ? column_of(counts_for(*change.added), task_.training.rows) : Differences{};
    }

    [[nodiscard]] SelectedRule selected_rule_of(std::size_t feature) const {
        if (feature < task_.inherited.size()) return {.inherited = feature, .counts = counts_for(feature)};
        return {.feature = feature_of(candidate_of(feature), chains_), .counts = counts_for(feature)};
    }

    void finish_trace() {
        if (trace_ == nullptr) return;
        trace_->selected = wrapper_.selected();
        for (const Svm& model : wrapper_.models())
            trace_->weights.emplace_back(model.weights().begin(), model.weights().end());
        for (const std::size_t feature : trace_->initial) trace_->columns[feature] = column_for({feature});
        for (const Trace::Trial& trial : trace_->trials) {
            if (trial.change.added) trace_->columns[*trial.change.added] = column_for(trial.change);
        }
    }

    const SelectionTask& task_;
    const PaperOptions& options_;
    Trace* trace_;
    std::vector<Chains> chains_;
    Combinations combinations_;
    Wrapper wrapper_;
    std::size_t trials_ = 0;
    Curve curve_{"trials"};
};

} // namespace

Selection select_as_paper(const SelectionTask& task, const PaperOptions& options, Trace* trace) {
    task.observer.progress("Extracting candidates", 0, 0);
    return PaperSelector{task, options, trace}.run();
}

} // namespace chartlore
