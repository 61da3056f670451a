#pragma once

#include "chartlore/json_fwd.hpp"
#include "formats/vegalite/vocabulary.hpp"
#include "table/table.hpp"

// How a spec names a table's columns. Vega-Lite pastes names and titles into expressions and object keys, so
// some, such as "owner's" or "constructor", break a chart however they are escaped.
namespace chartlore::vegalite {

/// Whether Vega cannot take a column's own name.
[[nodiscard]] bool needs_alias(const Column& column);

/// The percent-encoded name under which a spec's rows can hold a column instead.
[[nodiscard]] std::string alias_of(const Column& column);

/// The field by which a spec finds a column.
[[nodiscard]] std::string field_for(const Column& column, bool has_time_unit = false);

/// The column with this name or alias, or null.
[[nodiscard]] const Column* column_for(const Table& table, const std::string& name);

/// The column that a channel's definition shows, or null.
[[nodiscard]] const Column* column_of(const Json& definition, const Table& table);

/// "axis", "legend" or "header". Null if the channel has no guide.
[[nodiscard]] const char* guide_of(std::string_view channel);

/// Gives a channel's definition a title that is shown as it is written.
void set_title(Json& definition, std::string_view channel, const std::string& title);

/// Rewrites the fields of all channels so that Vega finds their columns, and shows their names as written.
void name_fields(Json& spec, const Table& table);

/// Whether Vega's expression parser takes this text for a keyword, even in quotes.
[[nodiscard]] bool is_reserved(std::string_view text);

} // namespace chartlore::vegalite
