#include "table/type_guess.hpp"

#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/numeric_times.hpp"
#include "table/order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace chartlore {
namespace {

/// Enough cells to show whether the month or the number changes more often.
constexpr std::size_t max_cells_compared = 1000;

/// The length of "Mar-31".
constexpr std::size_t short_month_length = 6;

/// A larger bare number among percentages is taken for an amount, which makes the column text.
constexpr double max_bare_percentage = 100;

std::vector<FieldType> possible_types(const RawColumn& column, bool is_literal) {
    using enum FieldType;
    using Types = std::vector<FieldType>;
    switch (column.stored) {
    case Stored::untyped: return {number, boolean, datetime};
    case Stored::numbers: return {number};
    case Stored::booleans: return {boolean};
    case Stored::strings: return is_literal ? Types{datetime} : Types{number, boolean, datetime};
    case Stored::mixed: return is_literal ? Types{} : Types{number, boolean};
    case Stored::categories: return column.order.empty() ? Types{datetime} : Types{};
    default: return {};
    }
}

/// Spreadsheets write "Mar-31" for a month of a year. It is not a day if the month changes more often than
/// the number does.
bool has_months_in_turn(const Cells& cells) {
    int lead = 0;
    for (std::size_t i = 1; i < std::min(cells.size(), max_cells_compared); ++i) {
        const std::string_view before = cells[i - 1];
        const std::string_view cell = cells[i];
        if (before.size() < short_month_length || cell.size() < short_month_length ||
            cell[cell.size() - 3] == ' ')
            continue;
        if (!cell.starts_with(before.substr(0, 3))) ++lead;
        if (!cell.ends_with(before.substr(before.size() - 2))) --lead;
    }
    return lead > 0;
}

/// Reads the column by both conventions. If neither fits, the stray is that of the one that got further.
TypeGuess read_both_ways(const RawColumn& column, Spelling spelling) {
    spelling.has_short_years =
        spelling.type == FieldType::datetime && (spelling.is_demanded || has_months_in_turn(column.cells));
    spelling.has_bare_weeks = spelling.has_periods && says_week(column.name);
    TypeGuess guess{spelling.type, read_cells(column.cells, spelling)};
    if (column.stored == Stored::numbers || (!guess.reading.stray && !guess.reading.needs_convention))
        return guess;
    spelling.is_european = true;
    ColumnReading european = read_cells(column.cells, spelling);
    if (guess.reading.stray || european.stray) {
        guess.is_european = european.values.size() > guess.reading.values.size();
        if (*guess.is_european) guess.reading = std::move(european);
        return guess;
    }
    for (std::size_t cell = 0; cell < european.values.size(); ++cell) {
        if (!std::islessgreater(european.values[cell], guess.reading.values[cell])) continue;
        guess.ambiguous_cell = cell;
        guess.european = std::move(european);
        break;
    }
    return guess;
}

/// The size of the largest number that stands among percentages without the sign, or 0.
double largest_beside_percent(const ColumnReading& reading) {
    return reading.percent && reading.largest_bare ? std::abs(reading.values[*reading.largest_bare]) : 0;
}

bool may_be_fractions(const ColumnReading& reading) {
    const double largest = largest_beside_percent(reading);
    return largest > 0 && largest <= 1;
}

InputError mixed_percent_error(const RawColumn& column, const ColumnReading& reading, const RawTable& table) {
    const std::size_t bare = *reading.largest_bare;
    return {table.place_of(column.row_of(bare)),
            fmt::format(
                "the column {} mixes percentages such as {} with {}, which may be a fraction or a percentage",
                excerpt(column.name), excerpt(column.cells[*reading.percent]), excerpt(column.cells[bare])),
            fmt::format("write them all alike, or give {} to read all as fractions",
                        type_option(column.name, FieldType::number))};
}

TypeGuess read_as_seasons(const RawColumn& column) {
    TypeGuess guess{FieldType::datetime, {.is_plain = false}};
    for (std::size_t cell = 0; cell < column.cells.size(); ++cell) {
        const std::optional<int> year = read_season(column.cells[cell]);
        guess.reading.values.push_back(year ? start_of_year(*year) : missing_value);
    }
    return guess;
}

} // namespace

TypeGuess read_as_strings(const RawColumn& column) {
    TypeGuess guess{FieldType::string, read_cells(column.cells, {FieldType::string})};
    // Vega keeps an empty cell as the text "", and a JSON number as a number.
    const auto is_missing = [](double value) { return std::isnan(value); };
    guess.reading.is_plain = column.stored == Stored::untyped
                                 ? std::ranges::none_of(guess.reading.values, is_missing)
                                 : column.stored == Stored::strings;
    return guess;
}

TypeGuess guess_type(const RawColumn& column, const RawTable& table, bool is_literal) {
    if (column.stored != Stored::numbers && (holds_versions(column) || holds_seasons(column)))
        return read_as_strings(column);
    const bool is_quoted = column.stored == Stored::strings || column.stored == Stored::categories;
    for (const FieldType type : possible_types(column, is_literal)) {
        TypeGuess guess = read_both_ways(column, {.type = type, .has_periods = !is_literal});
        // Where the format has its own null, a column of "NA" alone is meant as text.
        if (guess.reading.stray || (is_quoted && !has_value(guess.reading))) continue;
        if (!is_literal && may_be_fractions(guess.reading))
            throw mixed_percent_error(column, guess.reading, table);
        if (largest_beside_percent(guess.reading) > max_bare_percentage) break;
        // Vega takes the text "false" for true.
        guess.reading.is_plain &= type != FieldType::boolean || column.stored == Stored::untyped ||
                                  column.stored == Stored::booleans;
        return guess;
    }
    return read_as_strings(column);
}

TypeGuess read_as_type(const RawColumn& column, FieldType type, const RawTable& table) {
    if (type == FieldType::string) return read_as_strings(column);
    Spelling spelling{.type = type, .is_demanded = true, .has_periods = true};
    TypeGuess guess = read_both_ways(column, spelling);
    if (!guess.reading.stray && may_be_fractions(guess.reading)) {
        spelling.has_fractions = true;
        return read_both_ways(column, spelling);
    }
    if (!guess.reading.stray) return guess;
    if (type == FieldType::datetime && holds_seasons(column)) return read_as_seasons(column);
    // Numbers stand for times, and flags for 0 and 1.
    spelling.type = type == FieldType::number ? FieldType::boolean : FieldType::number;
    TypeGuess other = read_both_ways(column, spelling);
    if (type == FieldType::boolean || other.reading.stray) {
        const std::size_t further = type == FieldType::datetime ? *other.reading.stray : 0;
        throw misfit_error(column, std::max(*guess.reading.stray, further), type, table);
    }
    other.type = FieldType::number;
    other.reading.is_plain &= type == FieldType::datetime;
    return other;
}

InputError misfit_error(const RawColumn& column, std::size_t cell, FieldType type, const RawTable& table) {
    return {table.place_of(column.row_of(cell)),
            fmt::format("{} in the column {} is not a {}", excerpt(column.cells[cell]), excerpt(column.name),
                        name_of(type)),
            fmt::format("correct it, or leave out {} or the role that implies it",
                        type_option(column.name, type))};
}

} // namespace chartlore
