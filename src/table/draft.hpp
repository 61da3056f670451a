#pragma once

#include "table/reading.hpp"

namespace chartlore {

/// A column as it reads by itself, before the rest of the file has a say.
struct Draft {
    FieldType type = FieldType::string;
    ColumnReading reading;

    /// Whether the texts can only be European, or only not, if they show it.
    std::optional<bool> is_european;

    /// If they read both ways: the first row where that makes a difference, and the European reading.
    std::optional<std::size_t> doubt;
    ColumnReading european;
};

/// The first of number, boolean, datetime and string that fits every cell and what the format says.
[[nodiscard]] Draft inferred_draft(const TextColumn& column);

/// The column as `type`, or as numbers if years are to be datetimes. Throws InputError, with the
/// line and the value, if a cell does not fit.
[[nodiscard]] Draft demanded_draft(const TextColumn& column, FieldType type, const TextTable& table);

/// "--type NAME=TYPE", quoted for a shell where the name needs it.
[[nodiscard]] std::string type_option(const std::string& name, FieldType type);

} // namespace chartlore
