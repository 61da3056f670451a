#pragma once

#include "advise/lint/finding.hpp"

namespace chartlore {

struct LintOptions {
    Severities severities;
    std::size_t most_suggestions = 3; ///< Of the knowledge base.
    bool takes_taste = false;         ///< Whether the fixed chart has their fixes too.
};

struct Lint {
    std::int64_t cost = 0; ///< Of the chart as it was given.

    /// The gravest first. Each fix is for the spec as the earlier ones leave it.
    std::vector<Finding> findings;

    Variant fixed;
    std::optional<Severity> gravest_left; ///< Of the findings that `fixed` still has.
};

/// Finds what is wrong with a document as it has been read or seen, with a fix wherever one proves safe.
[[nodiscard]] Lint lint(const Document& document, const Scorer& scorer, const LintOptions& options);

} // namespace chartlore
