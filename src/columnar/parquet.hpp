#pragma once

#include "columnar/frame.hpp"

#include <filesystem>
#include <functional>

namespace chartlore::columnar {

inline constexpr std::string_view parquet_magic = "PAR1";

/// A Parquet file, or all the parts under a folder. A subfolder called `year=2031` gives its parts the
/// column `year`. `check_size` hears how large the table is before any row is read, and may throw.
[[nodiscard]] Frame
read_parquet(const std::filesystem::path& path,
             const std::function<void(std::size_t columns, std::size_t rows)>& check_size);

} // namespace chartlore::columnar
