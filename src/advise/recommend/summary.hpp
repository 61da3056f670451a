#pragma once

#include "formats/presentation.hpp"

namespace chartlore {

/// A chart's design in one line: "point, x: income (log), y: health, with a trend line".
[[nodiscard]] std::string summary_of(const Chart& chart, const Preparation& preparation = {});

} // namespace chartlore
