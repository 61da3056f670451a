#pragma once

#include "chartlore/json_fwd.hpp"
#include "rules/knowledge_base.hpp"

// kb.json, which holds what the ASP files cannot: the rules' structure and evidence, the domain and the
// origin.
namespace chartlore {

inline constexpr int kb_format = 2;

[[nodiscard]] Json rule_json(const Rule& rule);

[[nodiscard]] std::string manifest_text(const KnowledgeBase& kb, const std::string& report = "");

/// Adds a manifest's domain and origin to `kb`, and its structure and evidence to the rules whose ASP is
/// still as it was saved.
void read_manifest(const Json& manifest, KnowledgeBase& kb);

/// Whether the file `name`, which now holds `text`, is as Chartlore wrote it together with `manifest`.
[[nodiscard]] bool is_unedited(const Json& manifest, const std::string& name, const std::string& text);

} // namespace chartlore
