#pragma once

#include "domain/profile.hpp"

#include <vector>

namespace chartlore {

/// A rule without its weight. Its count on a chart is the number of entities of the kind `subject`
/// that meet all the conditions, each times the cuts that it passes in any condition with steps.
struct Feature {
    Term subject;
    std::vector<Condition> conditions;
    bool skips_uncounted = false; ///< Whether its ASP must pass over what a profile of its domain does.
    auto operator<=>(const Feature&) const = default;
};

/// How often one entity counts.
[[nodiscard]] int count_at(const Profile& profile, EntityIndex entity, const Feature& feature);

[[nodiscard]] int count_in(const Profile& profile, const Feature& feature);

/// Whether a condition tests the tag of the subject or of an ancestor, which is the paper's parent
/// information.
[[nodiscard]] bool is_tag(const Condition& condition, Term subject, const Domain& domain);

/// Whether two features have thresholds, and read the same but for their cuts, or as the two sides of one
/// cut. It makes no difference whether a feature counts a tagged entity or its parent.
[[nodiscard]] bool differ_only_in_cuts(const Feature& a, const Feature& b, const Domain& domain);

inline constexpr double negation_length = 0.5;

/// How much there is to read: 1 for a test, 1 for a tagged child on the way to it, a half
/// for any other child or a negation, and a little for the rest.
[[nodiscard]] double length_of(const Condition& condition);

} // namespace chartlore
