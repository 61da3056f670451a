#pragma once

#include "table/options.hpp"
#include "table/reading.hpp"

namespace chartlore {

/// A column as it reads by itself, before the rest of the file has a say.
struct Draft {
    FieldType type = FieldType::string;
    ColumnReading reading;

    /// Whether the texts can only be European, or only not, if they show it.
    std::optional<bool> is_european;

    /// If they read both ways: the first cell where that makes a difference, and the European reading.
    std::optional<std::size_t> doubt;
    ColumnReading european;
};

/// The first of number, boolean, datetime and string that fits every cell and what the format says. Throws
/// InputError if percentages stand among what may be fractions.
[[nodiscard]] Draft inferred_draft(const RawColumn& column, const RawTable& table, bool is_literal);

/// The column as `type`, or as numbers if those are to be datetimes. Throws InputError, with the
/// line and the value, if a cell does not fit.
[[nodiscard]] Draft demanded_draft(const RawColumn& column, FieldType type, const RawTable& table);

[[nodiscard]] Draft string_draft(const RawColumn& column);

/// The error for a cell that is not of the `type` that the user named.
[[nodiscard]] InputError misfit_error(const RawColumn& column, std::size_t cell, FieldType type,
                                      const RawTable& table);

} // namespace chartlore
