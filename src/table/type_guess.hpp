#pragma once

#include "table/options.hpp"
#include "table/reading.hpp"

namespace chartlore {

/// A column's type and values as its own cells suggest them, before the file's other columns are considered.
struct TypeGuess {
    FieldType type = FieldType::string;
    ColumnReading reading;

    /// Whether the texts can only be European, or only not, if they show it.
    std::optional<bool> is_european;

    /// If they read both ways: the first cell where that makes a difference, and the European reading.
    std::optional<std::size_t> ambiguous_cell;
    ColumnReading european;
};

/// The first of number, boolean, datetime and string that fits every cell and what the format says. Throws
/// InputError if percentages stand among what may be fractions.
[[nodiscard]] TypeGuess guess_type(const RawColumn& column, const RawTable& table, bool is_literal);

/// The column as `type`, or as numbers if those are to be datetimes. Throws InputError, with the
/// line and the value, if a cell does not fit.
[[nodiscard]] TypeGuess read_as_type(const RawColumn& column, FieldType type, const RawTable& table);

[[nodiscard]] TypeGuess read_as_strings(const RawColumn& column);

/// The error for a cell that is not of the `type` that the user named.
[[nodiscard]] InputError misfit_error(const RawColumn& column, std::size_t cell, FieldType type,
                                      const RawTable& table);

} // namespace chartlore
