#pragma once

#include "learn/tally.hpp"

#include <span>

// Splits of one corpus share most of their training pairs, so their scores vary less than those of
// fresh corpora would. Following Nadeau and Bengio (Machine Learning 52, 2003), the variance of a
// mean over J splits is taken as s² (1/J + holdout_ratio), not s² / J.
namespace chartlore {

/// A value with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
    std::size_t pairs = 0; ///< Scored, over all splits.
};

struct Comparison {
    Estimate difference;
    double p = 1; ///< Two-sided.
};

/// The accuracy over all splits' pairs. `holdout_ratio` is holdout pairs for each training pair.
/// Where the splits are too few or too alike to show a spread, the interval is Wilson's.
[[nodiscard]] Estimate estimate_accuracy(std::span<const Tally> splits, double holdout_ratio);

/// The corrected paired t-test. None unless at least two splits have pairs.
[[nodiscard]] std::optional<Comparison> compare_accuracy(std::span<const Tally> ours,
                                                         std::span<const Tally> theirs, double holdout_ratio);

} // namespace chartlore
