#pragma once

#include "rules/knowledge_base.hpp"

#include <filesystem>

namespace chartlore {

[[nodiscard]] KnowledgeBase built_in_knowledge_base(const std::string& name);

/// Whether this is the name of a built-in, and of no folder with rules.
[[nodiscard]] bool names_a_built_in(const std::filesystem::path& folder_or_name);

/// Reads a folder that Chartlore wrote, or any folder of `.lp` files in Draco 2's style. The ASP
/// files are what counts, so an edit to them takes effect. Where there is no such folder,
/// it may be a built-in's name. Throws InputError with file and line.
[[nodiscard]] KnowledgeBase load_knowledge_base(const std::filesystem::path& folder,
                                                const Observer& observer = {});

} // namespace chartlore
