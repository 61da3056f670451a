#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace chartlore {

/// The data files compiled into the library, by their path in the repository.
[[nodiscard]] const std::map<std::string_view, std::string_view>& embedded_files();

/// The names of the folders directly in `folder` that hold embedded files.
[[nodiscard]] std::vector<std::string> embedded_folders(std::string_view folder);

} // namespace chartlore
