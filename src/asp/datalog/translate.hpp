#pragma once

#include "asp/datalog/program.hpp"

#include <clingo.hh>

namespace chartlore::asp::datalog {

/// The clauses of statements that clingo has parsed, with their bodies as written. Their constants and
/// predicates are added to `program`. Throws Unsupported.
[[nodiscard]] std::vector<Clause> translate(std::span<const Clingo::AST::Node> statements, Program& program);

} // namespace chartlore::asp::datalog
