#pragma once

#include "asp/datalog/program.hpp"

namespace chartlore::asp::datalog {

/// Puts each body of the program's strata in the order in which it is joined, marks where each variable gets
/// its value, and lists the indexes that the atoms need. Throws Unsupported if no order binds all variables.
void plan_joins(Program& program);

} // namespace chartlore::asp::datalog
