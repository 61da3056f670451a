#pragma once

#include <map>
#include <string_view>

namespace chartlore {

/// The data files compiled into the library, by their path in the repository.
[[nodiscard]] const std::map<std::string_view, std::string_view>& embedded_files();

} // namespace chartlore
