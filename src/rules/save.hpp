#pragma once

#include "rules/knowledge_base.hpp"

#include <filesystem>

namespace chartlore {

/// Throws InputError unless `folder` is absent, empty, or a knowledge base that Chartlore wrote.
void check_destination(const std::filesystem::path& folder);

/// Replaces `folder` in one step. Files that the user added stay, and a file that they edited
/// stays under a new name, with a notice. `report` is saved as report.html, unless it is empty.
void save_knowledge_base(const KnowledgeBase& kb, const std::filesystem::path& folder,
                         const Observer& observer = {}, const std::string& report = "");

} // namespace chartlore
