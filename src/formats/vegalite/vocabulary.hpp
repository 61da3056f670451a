#pragma once

#include "support/text.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Vega-Lite's words, and what Draco's vocabulary calls the same things.
namespace chartlore::vegalite {

using Words = std::vector<std::string>;

[[nodiscard]] const Words& mark_names();
[[nodiscard]] const Words& channel_names();
[[nodiscard]] const Words& aggregate_names();
[[nodiscard]] const Words& scale_type_names();

/// The mark's type in a chart. An arc is a bar in polar coordinates.
[[nodiscard]] std::string chart_mark(const std::string& mark);

/// The channel in a chart, if it is modelled as an encoding or facet of its own.
[[nodiscard]] std::optional<std::string> chart_channel(const std::string& channel);

/// Whether Vega-Lite draws this channel of this mark, rather than drop it.
[[nodiscard]] bool supports(std::string_view mark, std::string_view channel);

/// Whether the aggregate counts values, so that its result is a number whatever they are.
[[nodiscard]] bool is_counting(std::string_view aggregate);

/// The keys that a field's text leads through: `a.b` and `a['b']` have two, and `a\.b` has one.
[[nodiscard]] Words field_path(std::string_view field);

/// The text by which a spec names the column `name`.
[[nodiscard]] std::string escaped_field(std::string_view name);

} // namespace chartlore::vegalite
