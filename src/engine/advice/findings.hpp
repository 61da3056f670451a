#pragma once

#include "advise/lint/finding.hpp"

namespace chartlore {

[[nodiscard]] Json finding_json(const Finding& finding);

/// The `faults`, `warnings` and `not_judged` of a chart, for `rank` and `explain`.
[[nodiscard]] Json checks_json(const Document& document, const Score& score, const Scorer& scorer);

} // namespace chartlore
