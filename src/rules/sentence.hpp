#pragma once

#include "domain/domain.hpp"
#include "rules/feature.hpp"

#include <string>

namespace chartlore {

/// What a feature counts, in English: "A color encoding whose field is of interest, when the task is value."
[[nodiscard]] std::string sentence_of(const Feature& feature, const Domain& domain);

/// The value that a condition demands of the tag of the entity at its path's end, if that is all it does.
[[nodiscard]] std::optional<Term> demanded_tag(const Condition& condition, Term subject,
                                               const Domain& domain);

} // namespace chartlore
