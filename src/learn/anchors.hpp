#pragma once

#include "learn/sample.hpp"

// Anchors are rows that nobody judged. They say which chart should be each probe's first choice after a
// revision, so that of the many rules that fit a few judgements, those are chosen that change little else.
namespace chartlore {

/// Appends the anchors that follow from `pairs`, whose rows `sample` has. `upsets` get rows of their own.
void add_anchors(Sample& sample, const Dataset& dataset, std::span<const std::size_t> pairs,
                 std::span<const Upset> upsets, const Prior& prior);

/// For each probe whose wanted chart is not the first under `cost`, the chart that is.
[[nodiscard]] std::vector<Upset> upsets_under(const std::function<std::int64_t(const Design&)>& cost,
                                              const Dataset& dataset, std::span<const std::size_t> pairs);

} // namespace chartlore
