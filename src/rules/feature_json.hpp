#pragma once

#include "rules/feature.hpp"
#include "support/json.hpp"

// A rule's structure in kb.json. The format is in docs/formats.md.
namespace chartlore {

[[nodiscard]] Json feature_json(const Feature& feature);

/// Throws InputError with the path of a faulty value.
[[nodiscard]] Feature feature_at(const JsonView& json);

} // namespace chartlore
