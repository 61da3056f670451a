#pragma once

#include "learn/dataset.hpp"

// What judgements of some charts imply for a probe, whose table nobody has judged.
namespace chartlore {

/// The chart that should be a probe's first choice after a revision.
///
/// - Where no pair overrules the base on fields of the same types, it is the base's own, at position 0.
/// - Where people consistently preferred a change that can be made to that chart too, it is the changed
/// chart.
/// - Otherwise the pairs do not say, and there is none.
[[nodiscard]] std::vector<std::optional<std::size_t>> wanted_choices(const Dataset& dataset,
                                                                     std::span<const std::size_t> pairs);

/// Whether two charts differ at most in which axis is which, or in their scales.
[[nodiscard]] bool are_variations(const Chart& a, const Chart& b);

} // namespace chartlore
