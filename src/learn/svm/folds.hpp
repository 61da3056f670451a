#pragma once

#include "learn/mine/training.hpp"
#include "learn/svm/inverse.hpp"

#include <cstdint>
#include <vector>

namespace chartlore {

/// One part of a cross-validation.
struct Fold {
    std::vector<double> costs;    ///< For Svm: 0 for the rows that are held back.
    std::vector<Entry> held_back; ///< Rows, with their weights.
};

/// C times each row's weight and stiffness.
[[nodiscard]] std::vector<double> costs_of(std::span<const Row> rows, double regularisation);

/// Which rows share a fold: only a row and its reverse, as in the paper, or all of a group.
enum class Together : std::uint8_t { reverses, groups };

/// Splits the judged rows into `count` folds, or fewer if there are too few. Anchors are never held back.
[[nodiscard]] std::vector<Fold> draw_folds(const Training& training, std::size_t count, double regularisation,
                                           std::uint64_t seed, Together together = Together::groups);

/// The weighted share of the held-back rows that `margins` rank rightly.
[[nodiscard]] double accuracy_on(const Fold& fold, std::span<const double> margins);

} // namespace chartlore
