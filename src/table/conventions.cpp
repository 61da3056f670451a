#include "table/conventions.hpp"

#include "support/option.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/numbers.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore {
namespace {

/// What the user says of a type's convention.
std::optional<bool> told_european(FieldType type, const TableOptions& options) {
    if (type == FieldType::datetime) return options.day_first;
    return options.decimal_mark ? std::optional{*options.decimal_mark == ','} : std::nullopt;
}

/// What the file's columns of that type show.
std::set<bool> shown_european(FieldType type, const std::vector<TypeGuess>& guesses) {
    std::set<bool> shown;
    for (const TypeGuess& guess : guesses) {
        if (guess.type == type && guess.is_european) shown.insert(*guess.is_european);
    }
    return shown;
}

InputError ambiguity(const TypeGuess& guess, const RawColumn& column, const RawTable& raw) {
    const std::size_t cell = *guess.ambiguous_cell;
    const bool is_date = guess.type == FieldType::datetime;
    const auto meaning = [&](const ColumnReading& reading) {
        return is_date ? iso_text(reading.values[cell], false) : number_text(reading.values[cell]);
    };
    return {raw.place_of(column.row_of(cell)),
            fmt::format("{} in the column {} may mean {} or {}", excerpt(column.cells[cell]),
                        excerpt(column.name), meaning(guess.reading), meaning(guess.european)),
            fmt::format("give {} for the first, {} for the second, or {}",
                        is_date ? option("date_order", "mdy") : option("decimal_mark", "."),
                        is_date ? option("date_order", "dmy") : option("decimal_mark", ","),
                        type_option(column.name, FieldType::string))};
}

} // namespace

void settle_conventions(std::vector<TypeGuess>& guesses, const RawTable& raw, const TableOptions& options) {
    // Between commas, and in formats that programs write, 1.234 is a decimal. So is 1,234 a whole number,
    // unless another column shows decimal commas.
    const bool expects_point = raw.delimiter == ',' || raw.delimiter == ' ' || raw.delimiter == '\0';
    for (std::size_t i = 0; i < guesses.size(); ++i) {
        TypeGuess& guess = guesses[i];
        if (!guess.ambiguous_cell || guess.type != FieldType::number || options.decimal_mark) continue;
        if (!expects_point || raw.columns[i].cells[*guess.ambiguous_cell].find('.') == std::string_view::npos)
            continue;
        guess.ambiguous_cell.reset();
        guess.is_european = false;
    }
    for (std::size_t i = 0; i < guesses.size(); ++i) {
        TypeGuess& guess = guesses[i];
        if (!guess.ambiguous_cell) continue;
        std::optional<bool> is_european = told_european(guess.type, options);
        const std::set<bool> shown = shown_european(guess.type, guesses);
        if (!is_european && shown.size() == 1) is_european = *shown.begin();
        if (!is_european && shown.empty() && expects_point && guess.type == FieldType::number)
            is_european = false;
        if (!is_european) throw ambiguity(guess, raw.columns[i], raw);
        if (*is_european) guess.reading = std::move(guess.european);
    }
}

} // namespace chartlore
