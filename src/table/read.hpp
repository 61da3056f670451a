#pragma once

#include "support/json_fwd.hpp"
#include "support/observer.hpp"
#include "table/table.hpp"

#include <filesystem>
#include <map>

namespace chartlore {

enum class TableFormat : std::uint8_t { delimited, json, json_lines, parquet };

/// What the user says about a table, where the file leaves room for doubt.
struct TableOptions {
    /// Replaces the guess for these columns. Names that the table lacks are passed over.
    std::map<std::string, FieldType> types;

    std::optional<char> delimiter;
    std::optional<char> decimal_mark;  ///< '.' or ','.
    std::optional<bool> day_first;     ///< Whether 01/02/2031 is in February.
    std::optional<TableFormat> format; ///< By default, from the file's extension.
    auto operator<=>(const TableOptions&) const = default;
};

/// Reads every row of a CSV, TSV, JSON, JSON Lines or Parquet file. Throws InputError, with the
/// line and the remedy, if the file is broken, has no rows, or can be read in two ways.
[[nodiscard]] Table read_table(const std::filesystem::path& path, const TableOptions& options = {},
                               const Observer& observer = {});

/// The same for delimited text that is already in memory.
[[nodiscard]] Table table_of_text(std::string_view text, const TableOptions& options = {},
                                  const Observer& observer = {});

/// The same for a JSON list of rows. As in Vega, a row that is no object is the column "data".
[[nodiscard]] Table table_of_rows(const Json& rows, const TableOptions& options = {},
                                  const Observer& observer = {});

} // namespace chartlore
