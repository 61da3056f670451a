#pragma once

#include "support/json_fwd.hpp"
#include "table/table.hpp"

#include <map>

// From a bare design to a chart that can be shown. None of this changes the chart that a spec reads as.
namespace chartlore::vegalite {

/// Gives a one-mark spec the order, sizes, formats and opacity that suit its data.
void polish(Json& spec, const Table& table);

/// Gives a spec its data: `url` if there is one, and otherwise the rows of the columns that it names.
/// `types` are those that the user set, which the spec remembers.
void attach_data(Json& spec, const Table& table, const std::optional<std::string>& url,
                 const std::map<std::string, FieldType>& types);

} // namespace chartlore::vegalite
