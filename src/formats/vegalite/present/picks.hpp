#pragma once

#include "formats/vegalite/present/plot.hpp"

// Which of many marks get a label. Each function gives values of the field on the detail channel, whose
// labels would not overlap.
namespace chartlore::vegalite {

/// The points of a scatter plot that lie furthest out, or all of a few.
[[nodiscard]] Json points_to_name(const Plot& plot);

/// The lines that end highest and lowest, that rise and fall most, and that end in the middle.
[[nodiscard]] Json lines_to_highlight(const Plot& plot);

} // namespace chartlore::vegalite
