#pragma once

#include <map>
#include <string_view>

namespace chartlore {

/// What the build bundled from `web/` and from npm, by file name.
[[nodiscard]] const std::map<std::string_view, std::string_view>& bundled_scripts();

} // namespace chartlore
