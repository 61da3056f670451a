#pragma once

#include "domain/edit.hpp"

namespace chartlore {

/// An edit for the findings of one rule, with blanks for their figures. The format is in docs/domains.md.
struct Fix {
    std::string rule;
    Json declaration;

    /// None if the finding lacks a figure that it needs.
    [[nodiscard]] std::optional<PlacedEdit> for_finding(const std::string& place, const Json& figures) const;
};

/// Throws InputError.
[[nodiscard]] std::vector<Fix> fixes_of(const Json& declarations);

} // namespace chartlore
