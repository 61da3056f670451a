#pragma once

#include "advise/recommend/survey.hpp"

// Adding up a table's rows as they are often counts something twice.
namespace chartlore {

/// What it takes for summaries of the fields to mean something: no rows of totals, only one unit, only one
/// copy of an amount that is repeated, only the latest time of a stock, and hours in place of minutes.
[[nodiscard]] Preparation preparation_for_sums(const SharedTable& data, const FieldSet& fields);

/// The column to which an amount belongs, if that is not the row: an order, whose total is on each of its
/// lines.
[[nodiscard]] const Column* owner_of(const Column& amount, const SharedTable& data);

/// The category that says what each of a measure's values is in, if they are not all in one unit.
[[nodiscard]] const Column* units_of(const Column& measure, const SharedTable& data);

/// The last time that has the fields in at least four fifths as many rows as any time does.
[[nodiscard]] std::optional<Preparation::Latest> latest_with(const Column& time, const FieldSet& fields);

/// Whether a table of places by times, or the like, lacks over a tenth of its rows.
[[nodiscard]] bool is_ragged(const SharedTable& data);

} // namespace chartlore
