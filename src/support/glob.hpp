#pragma once

#include <filesystem>

namespace chartlore {

[[nodiscard]] bool has_wildcard(const std::filesystem::path& path);

/// Whether a path fits a pattern, in which `*`, `?` and `[...]` stay within a name and `**` is any folders.
[[nodiscard]] bool matches_glob(const std::filesystem::path& path, const std::filesystem::path& pattern);

} // namespace chartlore
