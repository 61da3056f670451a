#pragma once

#include "layout/model/check.hpp"
#include "layout/model/fit.hpp"
#include "layout/search/suggest.hpp"

// The layout commands' results as JSON, which docs/commands.md describes.
namespace chartlore::layout {

[[nodiscard]] Json measure_json(const Layout& layout);

/// Tests the factors and cross-validates the model that was fitted to `observations`.
[[nodiscard]] Json fit_json(const Model& model, std::span<const Observation> observations,
                            std::uint64_t seed);

/// Each metric's distributions given some factors.
[[nodiscard]] Json belief_json(const Model& model, const Factors& given);

[[nodiscard]] Json verdict_json(const Verdict& verdict, const Layout& layout);

[[nodiscard]] Json suggestion_json(const Suggestion& suggestion);

} // namespace chartlore::layout
