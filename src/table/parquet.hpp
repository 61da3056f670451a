#pragma once

#include "table/text_table.hpp"

#include <filesystem>

namespace chartlore {

/// A Parquet file's columns, with the members of structs joined by dots.
/// Throws InputError if libparquet cannot read it.
[[nodiscard]] TextTable split_parquet(const std::filesystem::path& path, const Observer& observer);

} // namespace chartlore
