#pragma once

#include "chartlore/json_fwd.hpp"
#include "table/table.hpp"

// From a bare design to a chart that can be shown. None of this changes the chart that a spec reads as.
namespace chartlore::vegalite {

/// Gives a one-mark spec the order, sizes, formats and opacity that suit its data.
void polish(Json& spec, const Table& table);

} // namespace chartlore::vegalite
