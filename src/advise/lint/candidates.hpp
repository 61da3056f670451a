#pragma once

#include "advise/lint/harm.hpp"

namespace chartlore {

/// The edits that the domain declares for a finding, or the spelling that a missing field likely has. None if
/// no such fix is declared for its rule.
[[nodiscard]] std::optional<std::vector<PlacedEdit>>
declared_fixes(const Finding& finding, const Variant& variant, const PreparedDomain& domain);

/// The few smallest of the domain's edits in `part` that remove a finding and do no harm, as far as can be
/// told from that part alone and without drawing. None if the part alone does not have the finding.
[[nodiscard]] std::optional<std::vector<PlacedEdit>>
searched_fixes(const Finding& finding, const Json& outline, const std::string& part, const Editor& editor,
               const Inspector& inspector);

} // namespace chartlore
