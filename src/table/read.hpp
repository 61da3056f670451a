#pragma once

#include "chartlore/json_fwd.hpp"
#include "chartlore/observer.hpp"
#include "columnar/frame.hpp"
#include "table/options.hpp"

#include <filesystem>

namespace chartlore {

/// Reads every row of a file, of a folder of Parquet parts, or of standard input if the path is "-". Throws
/// InputError, with the line and the remedy, if it is broken, has no rows, or can be read in two ways.
[[nodiscard]] Table read_table(const std::filesystem::path& path, const TableOptions& options = {},
                               const Observer& observer = {});

/// The same for delimited text that is already in memory.
[[nodiscard]] Table table_of_text(std::string_view text, const TableOptions& options = {},
                                  const Observer& observer = {});

/// The same for rows as JSON. As in Vega, a row that is no object is the column "data".
[[nodiscard]] Table table_of_rows(const Json& rows, const TableOptions& options = {},
                                  const Observer& observer = {});

[[nodiscard]] Table table_of_frame(const columnar::Frame& frame, const TableOptions& options = {},
                                   const Observer& observer = {});

/// How messages name the table at `path`.
[[nodiscard]] std::string table_name(const std::filesystem::path& path);

} // namespace chartlore
