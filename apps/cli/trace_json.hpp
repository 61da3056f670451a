#pragma once

#include "learn/paper/paper.hpp"
#include "support/json_fwd.hpp"

#include <filesystem>

namespace chartlore::cli {

/// The format is in docs/formats.md.
[[nodiscard]] Json trace_json(const Trace& trace);

/// Whether a file starts as a list of these does.
[[nodiscard]] bool is_trace(const std::filesystem::path& path);

} // namespace chartlore::cli
