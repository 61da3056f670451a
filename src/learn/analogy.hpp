#pragma once

#include "learn/dataset.hpp"

// What judgements of some charts imply for a probe, whose table nobody has judged.
namespace chartlore {

/// The chart that should be a probe's first choice after a revision.
///
/// - Where people consistently preferred a change to charts of such fields, and it can be made to the base's
///   first choice too, it is the changed chart.
/// - Where they voted down charts like that choice for no one alternative, there is none.
/// - Otherwise it is the base's own, at position 0.
[[nodiscard]] std::vector<std::optional<std::size_t>> wanted_choices(const Dataset& dataset,
                                                                     std::span<const std::size_t> pairs);

/// Whether two charts differ at most in which axis is which, or in their scales.
[[nodiscard]] bool are_variations(const Chart& a, const Chart& b);

} // namespace chartlore
