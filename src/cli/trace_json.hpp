#pragma once

#include "select/paper.hpp"
#include "support/json_fwd.hpp"

namespace chartlore::cli {

/// The format is in docs/formats.md.
[[nodiscard]] Json trace_json(const Trace& trace);

} // namespace chartlore::cli
