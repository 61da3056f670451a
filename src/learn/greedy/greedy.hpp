#pragma once

#include "learn/svm/selection.hpp"

namespace chartlore {

/// How many rules the default selector may add to those that it inherits, unless told otherwise. The first
/// keeps a knowledge base short enough to read, and the second is for when the most accurate list is asked
/// for.
inline constexpr std::size_t greedy_max_rules = 35;
inline constexpr std::size_t long_list_max_rules = 75;

/// The default selector. It adds the rule that lowers the SVM's objective most for its length, drops
/// any rule that has come to be worth less than that, and repeats. Cross-validation of that whole
/// procedure chooses the number of rules and the regularisation.
[[nodiscard]] Selection select_greedily(const SelectionTask& task);

} // namespace chartlore
