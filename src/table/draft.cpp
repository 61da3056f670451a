#include "table/draft.hpp"

#include "support/text.hpp"
#include "table/guess.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace chartlore {
namespace {

std::vector<FieldType> possible_types(Stored stored) {
    switch (stored) {
    case Stored::untyped: return {FieldType::number, FieldType::boolean, FieldType::datetime};
    case Stored::numbers: return {FieldType::number};
    case Stored::booleans: return {FieldType::boolean};
    case Stored::strings: return {FieldType::datetime};
    default: return {};
    }
}

/// Reads the column by both conventions. If neither fits, the stray is that of the one that got further.
Draft draft_as(const TextColumn& column, FieldType type, bool is_demanded) {
    Draft draft{type, read_cells(column.cells, {type, false, is_demanded})};
    if (column.stored == Stored::numbers || (!draft.reading.stray && !draft.reading.needs_convention))
        return draft;
    ColumnReading european = read_cells(column.cells, {type, true, is_demanded});
    if (draft.reading.stray || european.stray) {
        draft.is_european = european.values.size() > draft.reading.values.size();
        if (*draft.is_european) draft.reading = std::move(european);
        return draft;
    }
    for (std::size_t row = 0; row < european.values.size(); ++row) {
        if (!std::islessgreater(european.values[row], draft.reading.values[row])) continue;
        draft.doubt = row;
        draft.european = std::move(european);
        break;
    }
    return draft;
}

Draft string_draft(const TextColumn& column) {
    Draft draft{FieldType::string, read_cells(column.cells, {FieldType::string})};
    // Vega keeps an empty cell as the text "", and a JSON number as a number.
    const auto is_missing = [](double value) { return std::isnan(value); };
    draft.reading.is_plain = column.stored == Stored::untyped
                                 ? std::ranges::none_of(draft.reading.values, is_missing)
                                 : column.stored == Stored::strings;
    return draft;
}

} // namespace

Draft inferred_draft(const TextColumn& column) {
    for (const FieldType type : possible_types(column.stored)) {
        Draft draft = draft_as(column, type, /*is_demanded=*/false);
        // Where the format has its own null, a column of "NA" alone is meant as text.
        if (!draft.reading.stray && (column.stored != Stored::strings || has_value(draft.reading)))
            return draft;
    }
    return string_draft(column);
}

Draft demanded_draft(const TextColumn& column, FieldType type, const TextTable& table) {
    if (type == FieldType::string) return string_draft(column);
    Draft draft = draft_as(column, type, /*is_demanded=*/true);
    if (!draft.reading.stray) return draft;
    std::size_t stray = *draft.reading.stray;
    if (type == FieldType::datetime) {
        Draft years{FieldType::number, read_cells(column.cells, {FieldType::number})};
        const std::vector<double>& values = years.reading.values;
        const auto other =
            std::ranges::find_if(values, [](double v) { return !std::isnan(v) && !is_year(v); });
        if (other == values.end() && !years.reading.stray) return years;
        stray = std::max(stray, static_cast<std::size_t>(other - values.begin()));
    }
    throw InputError{table.place_of(stray),
                     fmt::format("{} in the column {} is not a {}", excerpt(column.cells[stray]),
                                 excerpt(column.name), name_of(type)),
                     fmt::format("correct it, or leave out {}", type_option(column.name, type))};
}

std::string type_option(const std::string& name, FieldType type) {
    const bool needs_quotes = name.find_first_of(" ()[]{}<>|&;*?#$\"") != std::string::npos;
    return fmt::format("--type {0}{1}={2}{0}", needs_quotes ? "'" : "", name, name_of(type));
}

} // namespace chartlore
