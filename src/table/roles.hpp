#pragma once

#include "table/statistics.hpp"

// What a column is for. Its values decide where they can, and otherwise the words in its name.
namespace chartlore {

/// The role that the user gave the column, or else a guess. docs/tables.md says how each is recognised.
[[nodiscard]] Role role_of(const Column& column, const FieldStatistics& statistics);

/// As users write them, in the order of `Role`.
[[nodiscard]] const std::vector<std::string>& role_names();
[[nodiscard]] const std::string& name_of(Role role);
[[nodiscard]] Role role_named(std::string_view name);

/// The type that a column must be read as to have this role, if only one will do.
[[nodiscard]] std::optional<FieldType> type_for(Role role);

/// Whether it is a number that a chart would show as a length or a position: an amount, level, share or
/// measure.
[[nodiscard]] bool is_quantity(Role role);

/// Whether it gives the order in which a line would join rows: a time, a calendar part or a step.
[[nodiscard]] bool is_sequence(Role role);

/// Whether its name has a word that is known to be that of an amount, a level or a share.
[[nodiscard]] bool is_named_as_a_quantity(const Column& column);

/// Whether an amount is counted anew at each time, as people are. It adds up over places, but not over time.
[[nodiscard]] bool is_stock(const Column& column);

} // namespace chartlore
