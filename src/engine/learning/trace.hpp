#pragma once

#include "chartlore/json_fwd.hpp"
#include "learn/paper/paper.hpp"

#include <filesystem>

namespace chartlore {

/// The format is in docs/formats.md.
[[nodiscard]] Json trace_json(const Trace& trace);

/// Whether a file starts as a list of these does.
[[nodiscard]] bool is_trace(const std::filesystem::path& path);

} // namespace chartlore
