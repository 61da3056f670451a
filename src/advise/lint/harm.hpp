#pragma once

#include "advise/lint/finding.hpp"

namespace chartlore {

/// A variant with its findings.
struct Inspected {
    Variant variant;
    std::vector<Finding> findings;
};

/// The places where `after` no longer shows what `before` did, with the same meaning.
[[nodiscard]] std::vector<std::string> places_of_loss(const Reading& before, const Reading& after);

/// The places where it draws fewer marks.
[[nodiscard]] std::vector<std::string> places_of_fewer_marks(const Reading& before, const Reading& after);

/// The findings of `after` that are new. An edit may move one to another place, so a rule's findings are only
/// new if there are more of them in the same part. `part_of` gives the part that holds a place.
[[nodiscard]] std::vector<const Finding*>
new_findings(const std::vector<Finding>& before, const std::vector<Finding>& after,
             const std::function<std::string(const std::string&)>& part_of);

/// Whether nothing is lost and no finding is new, anywhere.
[[nodiscard]] bool is_harmless(const Inspected& before, const Inspected& after);

} // namespace chartlore
