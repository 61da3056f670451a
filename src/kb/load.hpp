#pragma once

#include "kb/knowledge_base.hpp"

#include <filesystem>

namespace chartlore {

/// Reads a folder that Chartlore wrote, or any folder of `.lp` files in Draco 2's style. The ASP
/// files are what counts, so an edit to them takes effect. Throws InputError with file and line.
[[nodiscard]] KnowledgeBase load_knowledge_base(const std::filesystem::path& folder,
                                                const Observer& observer = {});

} // namespace chartlore
