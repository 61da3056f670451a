#pragma once

#include "advise/lint/finding.hpp"

namespace chartlore {

/// The faults of a variant, each place once, though a repeated view has it several times.
[[nodiscard]] std::vector<Finding> faults_of(const Variant& variant, const Scorer& scorer);

/// Makes the smallest edit that leaves fewer faults and none of a new kind, for as long as there is one.
void fix_faults(Fixed& chart, const Editor& editor);

} // namespace chartlore
