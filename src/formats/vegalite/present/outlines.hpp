#pragma once

#include <map>
#include <string_view>

namespace chartlore {

/// "outlines.json", as outlines.js wrote it in the build.
[[nodiscard]] const std::map<std::string_view, std::string_view>& map_files();

} // namespace chartlore
