#pragma once

#include "advise/hearing.hpp"
#include "advise/lint.hpp"
#include "advise/recommend.hpp"

// Advice as JSON, which docs/commands.md describes.
namespace chartlore {

[[nodiscard]] Json ranking_json(const Hearing& hearing);

/// The rules behind the cost of one chart, or those that separate two.
[[nodiscard]] Json explanation_json(const Hearing& hearing);

[[nodiscard]] Json lint_json(const Document& document, const Lint& lint);

[[nodiscard]] Json recommendation_json(const Recommendation& chart);

} // namespace chartlore
