#pragma once

#include "learn/svm/folds.hpp"
#include "learn/svm/svm.hpp"

#include <map>
#include <optional>
#include <vector>

namespace chartlore {

/// The accuracy over the folds.
struct CrossValidation {
    double mean = 0;
    double standard_error = 0;
};

/// A change to the selected features, which are known by numbers of the caller's choosing.
struct Change {
    std::optional<std::size_t> added;
    std::vector<std::size_t> removed;
};

/// The paper's wrapper: cross-validates changes to a set of features. Each fold keeps its solved
/// SVM, so that a trial starts one or two columns away from its answer.
class Wrapper {
  public:
    explicit Wrapper(std::vector<Fold> folds);
    Wrapper(const Wrapper&) = delete;
    Wrapper& operator=(const Wrapper&) = delete;

    /// The score after `change`, whose added feature, if any, has `column`. Safe to call from many threads.
    [[nodiscard]] CrossValidation trial(const Change& change, const Differences& column) const;

    void apply(const Change& change, Differences column);

    /// Makes trials of removals quicker, without changing any score. From here on nothing can be added.
    void prepare_for_removals();

    [[nodiscard]] const CrossValidation& score() const { return score_; }
    [[nodiscard]] const std::vector<std::size_t>& selected() const { return selected_; }
    [[nodiscard]] const std::vector<Fold>& folds() const { return folds_; }
    [[nodiscard]] const std::vector<Svm>& models() const { return models_; }

  private:
    /// The solved models without one selected feature. Most of the work in removing several features is
    /// due to the strongest of them, so a trial starts from here if it can.
    struct WarmStart {
        std::size_t position = 0;
        std::vector<Svm> models;
    };

    void merge_equal_rows();
    void make_warm_starts();
    [[nodiscard]] std::vector<std::size_t> positions_of(const std::vector<std::size_t>& features) const;

    std::vector<Fold> folds_;
    std::vector<Svm> models_;
    std::map<std::size_t, Differences> columns_; ///< The models point into this.
    std::vector<std::size_t> selected_;
    std::vector<WarmStart> warm_starts_; ///< The strongest feature first.
    CrossValidation score_{.mean = 0.5};
};

} // namespace chartlore
