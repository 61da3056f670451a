#pragma once

#include "chart/chart.hpp"
#include "chartlore/json_fwd.hpp"
#include "chartlore/observer.hpp"

namespace chartlore::vegalite {

inline constexpr const char* schema_url = "https://vega.github.io/schema/vega-lite/v6.json";

/// The spec that draws a chart in Draco's vocabulary. It has no data, and reads back as the same design.
/// What Vega-Lite cannot say is named in a notice. Throws InputError if there is nothing to draw.
[[nodiscard]] Json export_spec(const Chart& chart, const Observer& observer = {});

/// Gives a spec that has no table the chart's description of its fields instead.
void describe_data(Json& spec, const Chart& chart);

} // namespace chartlore::vegalite
