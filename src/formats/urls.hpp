#pragma once

#include "chartlore/json_fwd.hpp"

#include <filesystem>
#include <optional>

namespace chartlore {

/// Whether a URL has a scheme or a host.
[[nodiscard]] bool is_remote(const std::string& url);

/// The file that a URL names. A relative one is sought from `folder`, from the folder above it, and from the
/// current one.
[[nodiscard]] std::optional<std::filesystem::path> local_file(const std::string& url,
                                                              const std::filesystem::path& folder);

/// Makes the relative data URLs of a spec in the folder `from` lead to the same files from the folder `to`.
/// One that finds a copy of its file there stays. Gosling names its data in the same way.
void move_urls(Json& spec, const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace chartlore
