#pragma once

#include "domain/domain.hpp"
#include "rules/feature.hpp"
#include "rules/knowledge_base.hpp"

namespace chartlore {

/// The statement that derives `preference(name,Entity)` for each entity that has `feature`.
[[nodiscard]] std::string rule_asp(const std::string& name, const Feature& feature);

/// Step 9 of the paper: appends `feature` to `kb` as a rule with a new name, a sentence and its ASP.
/// The caller sets the weight.
Rule& add_rule(KnowledgeBase& kb, Feature feature, const Domain& domain,
               std::span<const std::string> reserved_names = {});

} // namespace chartlore
