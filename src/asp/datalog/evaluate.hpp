#pragma once

#include "asp/atom.hpp"
#include "chart/chart.hpp"

#include <memory>

namespace chartlore::asp::datalog {

struct Program;

/// Null if `text` is more than stratified Datalog. Throws InputError for bad syntax.
[[nodiscard]] std::shared_ptr<const Program> compile(const std::string& text,
                                                     const std::vector<Predicate>& wanted);

/// The wanted atoms in the program's one answer on a chart's facts. None if it takes clingo to say: where
/// arithmetic overflows or has no value, or the evaluation does not come to an end soon.
[[nodiscard]] std::optional<std::vector<Atom>> evaluate(const Program& program, const Chart& chart);

} // namespace chartlore::asp::datalog
