#pragma once

#include "domain/condition.hpp"

#include <span>
#include <string>

namespace chartlore {

struct RuleBody {
    /// The variable, or `root`, that stands for the entity. With steps, a tuple of that and the cuts passed.
    std::string subject;
    std::vector<std::string> lines; ///< Comma-separated literals, a condition to a line.
};

/// The ASP body that holds for each entity of `kind` that meets all `conditions`.
[[nodiscard]] RuleBody rule_body(Term kind, std::span<const Condition> conditions,
                                 bool skips_uncounted = false);

/// `head :- body.`, laid out over several lines.
[[nodiscard]] std::string rule_text(std::string_view head, const RuleBody& body);

} // namespace chartlore
