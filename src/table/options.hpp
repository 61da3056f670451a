#pragma once

#include "table/table.hpp"

#include <map>

namespace chartlore {

enum class TableFormat : std::uint8_t { delimited, json, json_lines, parquet, arrow, workbook };

/// What the user says about a table, where the file leaves room for doubt.
struct TableOptions {
    /// Replaces the guess for these columns. Names that the table lacks are passed over.
    std::map<std::string, FieldType> types;
    std::map<std::string, Role> roles; ///< The same. A role may settle the type too.

    std::vector<std::string> missing; ///< A cell with one of these texts has no value.

    std::optional<char> delimiter;
    std::optional<char> decimal_mark;    ///< '.' or ','.
    std::optional<bool> day_first;       ///< Whether 01/02/2031 is in February.
    std::optional<std::string> encoding; ///< By default, UTF-8.
    std::optional<std::string> sheet;    ///< Of a workbook, or the key of a list of rows in JSON.
    std::optional<TableFormat> format;   ///< By default, from the file's first bytes and its extension.

    /// Quoted numbers and periods stay text, and numbers stay numbers. So it must be for the data of a spec,
    /// whose filters and labels go by the values as they are written.
    bool is_literal = false;

    auto operator<=>(const TableOptions&) const = default;
};

/// A mention of the option that gives a column this type.
[[nodiscard]] std::string type_option(const std::string& name, FieldType type);

} // namespace chartlore
