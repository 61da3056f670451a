#include "table/typing.hpp"

#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/conventions.hpp"
#include "table/dates.hpp"
#include "table/guess.hpp"
#include "table/numbers.hpp"
#include "table/numeric_times.hpp"
#include "table/order.hpp"
#include "table/remarks.hpp"
#include "table/roles.hpp"
#include "table/unicode.hpp"
#include "table/zones.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace chartlore {
namespace {

using StatedType = std::optional<FieldType>;

StatedType stated_type_of(const std::string& name, const TableOptions& options) {
    const StatedType by_role = options.roles.contains(name) ? type_for(options.roles.at(name)) : StatedType{};
    if (!options.types.contains(name)) return by_role;
    if (by_role && by_role != options.types.at(name))
        throw InputError{fmt::format("the role {} does not go with {}", name_of(options.roles.at(name)),
                                     type_option(name, options.types.at(name))),
                         "give only one of them"};
    return options.types.at(name);
}

void state_role(Column& column, Role role) {
    if (column.type == FieldType::datetime && role != Role::time)
        throw InputError{fmt::format("the column {} holds times, which cannot have the role {}",
                                     excerpt(column.name), name_of(role)),
                         fmt::format("give {} too", type_option(column.name, FieldType::string))};
    column.stated_role = role;
    if (role != Role::time) column.guess = Guess::none;
    // Labels that show no order of their own keep the one in which they first occur.
    column.is_ordered = column.type == FieldType::string && (role == Role::ordered || role == Role::calendar);
}

FieldType type_of(Stored stored) {
    if (stored == Stored::times) return FieldType::datetime;
    return stored == Stored::booleans ? FieldType::boolean : FieldType::number;
}

/// Values that a binary format gave need no reading.
TypeGuess read_decoded(const RawColumn& column) {
    TypeGuess guess{type_of(column.stored), {column.values}};
    for (std::size_t cell = 0; double& value : guess.reading.values) {
        if (std::isinf(value) && !guess.reading.infinity) guess.reading.infinity = cell;
        value = std::isinf(value) ? missing_value : value + 0.0; // which turns -0 into 0
        ++cell;
    }
    return guess;
}

/// Turns such values into text, to be read as another type. Times become numbers as seconds from 1970.
void spell_out(RawColumn& column, FieldType wanted) {
    std::vector<double> values = std::exchange(column.values, {});
    to_local_time(values, std::exchange(column.zone, {}));
    const bool are_times = column.stored == Stored::times && wanted != FieldType::number;
    const bool with_time = std::ranges::any_of(
        values, [](double time) { return std::abs(std::fmod(time, seconds_per_day)) > 0; });
    for (const double value : values) {
        column.cells.push_back(std::isnan(value)                   ? ""
                               : are_times                         ? iso_text(value, with_time)
                               : column.stored == Stored::booleans ? (value != 0 ? "true" : "false")
                                                                   : number_text(value));
    }
}

/// Empties the cells that have one of the texts, and returns whether there were any.
bool empty_cells(Cells& cells, std::span<const std::string> texts) {
    Cells kept;
    bool has_any = false;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const bool is_missing = contains(texts, cells[cell]);
        kept.push_back(is_missing ? "" : cells[cell]);
        has_any |= is_missing;
    }
    cells = std::move(kept);
    return has_any;
}

TypeGuess type_guess_of(RawColumn& column, StatedType stated, const RawTable& raw, bool is_literal) {
    if (column.stored == Stored::unchartable) return {};
    if (!column.values.empty()) {
        if (!stated || stated == type_of(column.stored)) return read_decoded(column);
        spell_out(column, *stated);
    }
    return stated ? read_as_type(column, *stated, raw) : guess_type(column, raw, is_literal);
}

/// Reads numbers as the times that they stand for, if they do. Returns how, or nothing.
std::string_view read_as_times(TypeGuess& guess, const RawColumn& column, bool is_demanded) {
    ColumnReading codes; // nanoseconds have too many digits to pass for a number
    if (guess.type == FieldType::string && column.stored != Stored::categories && says_time(column.name) &&
        !holds_versions(column))
        codes = read_cells(column.cells, {.is_demanded = true});
    if (codes.stray) return {};
    auto times = numeric_times(guess.type == FieldType::number ? guess.reading.values : codes.values,
                               column.name, is_demanded);
    if (!times) return {};
    guess = {FieldType::datetime, {.values = std::move(times->seconds), .is_plain = false}};
    return times->reading;
}

/// Numbers that are to be datetimes. Returns how they are read, or nothing for years, which stay numbers.
std::string_view demand_times(TypeGuess& guess, const RawColumn& column, const RawTable& raw) {
    const std::vector<double>& values = guess.reading.values;
    const auto is_other = [](double value) { return !std::isnan(value) && !is_year(value); };
    const auto other = std::ranges::find_if(values, is_other);
    if (other == values.end()) return {};
    const auto cell = static_cast<std::size_t>(other - values.begin());
    const bool is_slip_among_years =
        *other == std::floor(*other) &&
        std::ranges::count_if(values, is_year) >= std::ranges::count_if(values, is_other);
    const std::string_view reading =
        is_slip_among_years ? "" : read_as_times(guess, column, /*is_demanded=*/true);
    if (reading.empty()) throw misfit_error(column, cell, FieldType::datetime, raw);
    return reading;
}

/// Gives each value the label at `positions[old position]` among the new `labels`.
void relabel(ColumnReading& reading, const std::vector<std::size_t>& positions,
             std::vector<std::string> labels) {
    for (double& value : reading.values) {
        if (!std::isnan(value)) value = static_cast<double>(positions[static_cast<std::size_t>(value)]);
    }
    reading.labels = std::move(labels);
}

/// Makes one label of those that differ only in how their accents are stored.
void compose_labels(ColumnReading& reading) {
    if (std::ranges::all_of(reading.labels,
                            [](const std::string& label) { return composed(label) == label; }))
        return;
    std::unordered_map<std::string, std::size_t> known;
    std::vector<std::string> labels;
    const std::vector<std::size_t> positions = mapped(reading.labels, [&](const std::string& label) {
        const auto [entry, is_new] = known.try_emplace(composed(label), labels.size());
        if (is_new) labels.push_back(entry->first);
        return entry->second;
    });
    relabel(reading, positions, std::move(labels));
    reading.is_plain = false;
}

/// Puts the labels in the order that the format states or that they show, if there is one.
bool order_labels(ColumnReading& reading, const RawColumn& column) {
    const auto order = column.order.empty() ? natural_order(reading.labels, column.name) : column.order;
    if (!order) return false;
    std::unordered_map<std::string, std::size_t> ranks;
    for (const std::string& label : *order) ranks.emplace(composed(label), ranks.size());
    const std::vector<std::size_t> rank_of = mapped(reading.labels, [&](const std::string& label) {
        return ranks.emplace(composed(label), ranks.size()).first->second;
    });
    std::vector<std::size_t> sorted = indices(rank_of.size());
    std::ranges::stable_sort(sorted, {}, [&](std::size_t label) { return rank_of[label]; });
    std::vector<std::size_t> positions(sorted.size());
    for (std::size_t position = 0; position < sorted.size(); ++position)
        positions[sorted[position]] = position;
    relabel(reading, positions, mapped(sorted, [&](std::size_t label) { return reading.labels[label]; }));
    return true;
}

Column column_of(TypeGuess guess, const RawColumn& source, std::size_t rows) {
    if (guess.type == FieldType::datetime) to_local_time(guess.reading.values, source.zone);
    const bool is_ordered = guess.type == FieldType::string && order_labels(guess.reading, source);
    return {.name = source.name,
            .type = guess.type,
            .values = Values{std::move(guess.reading.values), source.rows, rows},
            .labels = std::move(guess.reading.labels),
            .is_ordered = is_ordered,
            .path = source.path};
}

struct TypedColumn {
    std::optional<Column> column; ///< None if there is nothing to chart.
    std::vector<std::string> remarks;
    bool is_plain = false;
};

TypedColumn finish(TypeGuess guess, const RawColumn& source, StatedType stated, const RawTable& raw,
                   bool is_literal) {
    if (!is_literal) compose_labels(guess.reading);
    std::string_view times;
    if (stated == FieldType::datetime && guess.type == FieldType::number)
        times = demand_times(guess, source, raw);
    if (!stated && !is_literal) times = read_as_times(guess, source, /*is_demanded=*/false);
    TypedColumn typed{.remarks = remarks_on(guess, source, raw, !stated),
                      .is_plain = guess.reading.is_plain && source.zone.empty()};
    if (!times.empty()) {
        const std::string doubt = stated ? ""
                                         : fmt::format("; give {} if it holds quantities",
                                                       type_option(source.name, FieldType::number));
        typed.remarks.push_back(
            one_line(fmt::format("the column {} is read as {}{}", excerpt(source.name), times, doubt)));
    }
    if (!has_value(guess.reading)) return {.remarks = typed.remarks};
    Column& column = typed.column.emplace(column_of(std::move(guess), source, raw.rows));
    if (column.type != FieldType::number) return typed;
    column.guess = !stated ? guess_for(column) : stated == FieldType::datetime ? Guess::year : Guess::none;
    // Whoever put an identifier in quotes meant it as text.
    if (column.guess == Guess::identifier && source.stored == Stored::strings)
        column = column_of(read_as_strings(source), source, raw.rows);
    return typed;
}

} // namespace

Table typed_table(RawTable raw, const TableOptions& options, const Observer& observer) {
    if (raw.rows == 0) throw InputError{"the table has no rows", "add at least one row of values"};
    for (RawColumn& column : raw.columns) {
        if (!options.missing.empty() && empty_cells(column.cells, options.missing)) raw.is_plain = false;
    }
    const std::vector<StatedType> stated_types =
        mapped(raw.columns, [&](const RawColumn& column) { return stated_type_of(column.name, options); });
    std::vector<TypeGuess> guesses = parallel_map(stated_types.size(), [&](std::size_t c) {
        return type_guess_of(raw.columns[c], stated_types[c], raw, options.is_literal);
    });
    settle_conventions(guesses, raw, options);
    std::vector<TypedColumn> columns = parallel_map(stated_types.size(), [&](std::size_t c) {
        return finish(std::move(guesses[c]), raw.columns[c], stated_types[c], raw, options.is_literal);
    });

    Table table{.rows = raw.rows, .is_plain = raw.is_plain};
    for (std::size_t c = 0; c < columns.size(); ++c) {
        std::ranges::for_each(columns[c].remarks, observer.notice);
        table.is_plain &= columns[c].is_plain;
        if (columns[c].column) {
            Column& column = table.columns.emplace_back(std::move(*columns[c].column));
            if (options.roles.contains(column.name)) state_role(column, options.roles.at(column.name));
        } else {
            table.skipped.push_back(raw.columns[c].name);
        }
    }
    if (table.columns.empty()) {
        throw InputError{"no column has values that can be charted",
                         "give each row named numbers, strings, booleans or dates"};
    }
    const auto is_time = [](const Column& column) { return meaning_of(column) == FieldType::datetime; };
    // A few columns may have been cut from a table that has times, as those in a spec are.
    const bool is_timeless = table.columns.size() > 4 && std::ranges::none_of(table.columns, is_time);
    for (Column& column : table.columns) column.is_timeless = is_timeless;
    return table;
}

} // namespace chartlore
