#pragma once

#include "rules/knowledge_base.hpp"

namespace chartlore {

/// The domain's helpers, and then any more that `kb` has.
[[nodiscard]] std::string merged_helpers(const Domain& domain, const KnowledgeBase& kb);

/// Whether the domain states any rule with a weight.
[[nodiscard]] bool has_weighted_rules(const Domain& domain);

/// `kb` with those rules, and the helpers that they need. Each replaces any rule of the same name. Throws
/// InputError if the two define a condition in different ways.
[[nodiscard]] KnowledgeBase with_written_rules(KnowledgeBase kb, const Domain& domain);

} // namespace chartlore
