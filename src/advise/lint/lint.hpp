#pragma once

#include "advise/lint/finding.hpp"

namespace chartlore {

struct Lint {
    std::int64_t cost = 0; ///< Of the chart as it was given.
    Fixed fixed;           ///< Its findings are the faults, and then the soft ones.
};

/// Finds every fault and at most `max_soft` soft findings, each with the smallest edit that fixes it.
/// Where there is no spec or no edit to make, the soft findings are simply the heaviest penalties.
[[nodiscard]] Lint lint(const Document& document, const Scorer& scorer, std::size_t max_soft);

} // namespace chartlore
