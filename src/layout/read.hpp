#pragma once

#include "layout/layout.hpp"
#include "support/observer.hpp"

#include <filesystem>

namespace chartlore::layout {

/// Whether `json` is a layout and no chart: one in our own format, the MV data set's or Grafana's.
[[nodiscard]] bool is_layout(const Json& json);

/// The layout of any of those, of a Vega-Lite concatenation or of a Gosling spec. `cell` is the width over
/// the height of a grid unit in our own format, unless the layout states it. Throws InputError.
[[nodiscard]] Layout layout_of(const Json& json, const Observer& observer = {}, double cell = 1);

/// The layouts in a JSON or JSON Lines file, or in a folder of them.
[[nodiscard]] std::vector<Layout> read_layouts(const std::filesystem::path& path,
                                               const Observer& observer = {}, double cell = 1);

/// The ratio that "80:38", "80x38" or "2.1" stands for. Throws InputError.
[[nodiscard]] double ratio_of(std::string_view text);

} // namespace chartlore::layout
