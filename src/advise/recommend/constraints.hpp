#pragma once

#include "chart/facts.hpp"
#include "formats/constraint.hpp"
#include "table/table.hpp"

namespace chartlore {

/// Reads terms such as `bar`, `price,log` or `channel=x,field=price`. Throws InputError.
[[nodiscard]] Constraint parse_constraint(const std::string& text, bool is_prohibition, const Table& table);

/// The constraints as attributes of the root, which a domain's constraints.lp reads. `field_term` gives what
/// the chart calls a column.
[[nodiscard]] std::vector<Fact>
constraint_facts(std::span<const Constraint> constraints,
                 const std::function<Term(const std::string&)>& field_term = Term::text);

} // namespace chartlore
