#pragma once

#include "chartlore/json_fwd.hpp"

#include <optional>
#include <string>

// A check's sentence and its fixes have blanks, which the figures of a finding fill.
namespace chartlore {

/// The text with a figure for each `{name}`. `{name|one|many}` is one of two words, by whether the figure is
/// 1. None if some figure is missing.
[[nodiscard]] std::optional<std::string> filled_text(std::string_view text, const Json& figures);

/// The JSON with a figure, of whatever type, for each string that is just `{name}`. None if one is missing.
[[nodiscard]] std::optional<Json> filled_json(Json json, const Json& figures);

} // namespace chartlore
