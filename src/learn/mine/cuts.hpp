#pragma once

#include "learn/mine/training.hpp"

#include <map>

namespace chartlore {

/// How numbers become conditions.
enum class Cuts : std::uint8_t {
    intervals,  ///< The paper's: the range of each k-means cluster.
    thresholds, ///< "At least" and "below", at round numbers in real gaps.
};

[[nodiscard]] bool is_quantity(const Trait& trait);

/// What a threshold is there for.
enum class CutUse : std::uint8_t {
    plain,
    step, ///< Plain, and also one of the steps that a rule may count.
    fine, ///< Only to adjust a plain one with.
};

using NumericTests = std::map<Test, CutUse>;

/// From the designs at the positions `sample`. A property has the same tests on every path, so that rules
/// compare.
[[nodiscard]] std::map<Property, NumericTests>
numeric_tests(const Training& training, std::span<const std::size_t> sample, const Domain& domain, Cuts cuts);

} // namespace chartlore
