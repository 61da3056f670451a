#pragma once

#include "table/values.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chartlore {

enum class FieldType : std::uint8_t { number, string, boolean, datetime };

/// What a column of whole numbers seems to hold, if not quantities.
enum class Guess : std::uint8_t {
    none,
    identifier,
    row_index, ///< An identifier that only numbers the rows, as pandas and R add it.
    year,
};

/// What a column is for. Sequences come first and quantities last.
enum class Role : std::uint8_t {
    time,
    calendar, ///< A month, weekday or hour, which comes round again.
    step,     ///< Evenly spaced numbers that are not time.
    longitude,
    latitude,
    place,
    identifier,
    category,
    code,    ///< Numbers that stand for categories.
    ordered, ///< Categories or grades in an order.
    amount,  ///< It adds up.
    level,   ///< It does not add up, as a rate or a price does not.
    share,
    measure, ///< Nothing shows whether it adds up.
};

inline constexpr std::size_t max_columns = 10'000;
inline constexpr std::size_t max_cells = 500'000'000;

/// Throws InputError if a table would be too large. In a format that leaves out gaps or compresses, even a
/// small file may hold one.
void check_size(std::size_t columns, std::size_t rows);

struct Column {
    std::string name;
    FieldType type = FieldType::number; ///< Of the values as they are stored.
    Guess guess = Guess::none;          ///< Only for numbers.

    /// A number, 0 or 1, a position in `labels`, or seconds from 1970. A time is the one that its writer's
    /// clock showed, and is stored as if that clock were in UTC.
    Values values;

    std::vector<std::string> labels; ///< A string column's distinct texts, in order or as they first occur.
    bool is_ordered = false;         ///< Whether the labels have an order of their own.

    std::vector<std::string> path; ///< If it is in a nested object, the keys that its name joins with dots.

    std::optional<Role> stated_role; ///< If the user gave one.
    bool is_timeless = false;        ///< Its table has no times, so its rows are things rather than events.

    [[nodiscard]] bool is_nested() const { return !path.empty(); }
};

struct Table {
    std::size_t rows = 0;
    std::vector<Column> columns;

    /// Columns that are there but cannot be charted: those with no value, and those of lists.
    std::vector<std::string> skipped;

    /// Whether Vega, given the file's path, finds the same names, rows and values in it.
    bool is_plain = false;

    [[nodiscard]] const Column* find(std::string_view name) const;
};

/// The column that the user named. Throws InputError if there is none.
[[nodiscard]] const Column& column_called(const std::string& name, const Table& table);

/// Draco's word: "number", "string", "boolean" or "datetime".
[[nodiscard]] std::string_view name_of(FieldType type);
[[nodiscard]] std::optional<FieldType> field_type_named(std::string_view name);

/// "identifier" or "year", as a schema says it.
[[nodiscard]] std::string_view name_of(Guess guess);

/// The type that charts should treat it as: an identifier is a string, and a year a datetime.
[[nodiscard]] FieldType meaning_of(const Column& column);

/// The column with only the given rows.
[[nodiscard]] Column rows_of(const Column& column, const std::vector<std::size_t>& rows);

} // namespace chartlore
