#pragma once

#include <chrono>

namespace chartlore {

/// For one run of clingo, and for drawing one chart: a minute, or the seconds in the environment variable
/// CHARTLORE_TIME_LIMIT.
[[nodiscard]] std::chrono::duration<double> time_limit();

} // namespace chartlore
