#pragma once

#include "domain/domain.hpp"
#include "domain/edit.hpp"

namespace chartlore {

/// What a domain holds to whatever the knowledge base: its hard rules, and the edits that it knows.
struct Conventions {
    Domain domain;

    /// The domain's helpers, with rules for `fault(Name,Entity)` and `editable(Position,Entity)`.
    std::string program;

    std::map<std::string, std::string> faults; ///< The sentence for each hard rule.
    std::vector<Edit> edits;
};

/// Reads `hard.lp` and `edits.json` beside a domain's definition, or else those of the domain that it
/// extends. Finding where edits apply takes time, so those who make none do without them.
[[nodiscard]] Conventions load_conventions(const std::string& name_or_path, bool with_edits = true);

} // namespace chartlore
