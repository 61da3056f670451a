#pragma once

#include "asp/datalog/program.hpp"

namespace chartlore::asp::datalog {

/// The clauses that the program's wanted predicates need, in an order in which they can be run. Throws
/// Unsupported if any clause depends on itself through `not` or a count.
///
/// One clause depends on another if an atom in its body could match the other's head. Comparing predicates
/// alone would be too coarse, since all that a domain works out is `derived/3`.
[[nodiscard]] std::vector<Stratum> stratify(std::vector<Clause> clauses, const Program& program);

} // namespace chartlore::asp::datalog
