#pragma once

#include "learn/paper/metrics.hpp"
#include "learn/paper/wrapper.hpp"
#include "learn/svm/selection.hpp"

#include <map>

namespace chartlore {

/// The paper's Table 1, with the values of its benchmark.
struct PaperOptions {
    std::size_t topics = 80;
    std::size_t initial_size = 30;
    double improvement_threshold = 0.001;
    double variance_threshold = 0.05;
    double metric_bound = 2;
    double convergence_threshold = 0.001;
    std::size_t convergence_count = 200;
    std::size_t not_selected_count = 3000;
    std::size_t backward_iterations = 10'000;
    std::vector<Metric> ablated;
};

/// Table 1's limit on the size of the feature set.
inline constexpr std::size_t paper_max_rules = 500;

/// All that another SVM needs to repeat a run's trials.
struct Trace {
    struct Trial {
        Change change;
        CrossValidation score;
        bool accepted = false;
    };

    std::vector<Row> rows;
    std::vector<Fold> folds;
    std::map<std::size_t, Differences> columns;
    std::vector<std::size_t> initial;
    std::vector<Trial> trials;
    std::vector<std::size_t> selected;
    std::vector<std::vector<double>> weights; ///< Of the selected features, in each fold.
};

/// Steps 2 to 8 of "Automatic Synthesis of Visualization Design Knowledge Bases". The initial
/// selection is the inherited rules if there are any. Fills `trace` unless it is null.
[[nodiscard]] Selection select_as_paper(const SelectionTask& task, const PaperOptions& options,
                                        Trace* trace = nullptr);

} // namespace chartlore
