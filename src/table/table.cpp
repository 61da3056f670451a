#include "table/table.hpp"

#include "chartlore/error.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

namespace chartlore {

const Column* Table::find(std::string_view name) const {
    const auto found = std::ranges::find(columns, name, &Column::name);
    return found == columns.end() ? nullptr : &*found;
}

const Column& column_called(const std::string& name, const Table& table) {
    if (const Column* column = table.find(name)) return *column;
    // A header's names are trimmed when it is read.
    if (const Column* column = table.find(trimmed(name))) return *column;
    if (contains(table.skipped, name))
        throw InputError{"the column " + excerpt(name) + " has nothing to chart", "choose another"};
    throw InputError{"the table has no column " + excerpt(name),
                     suggestion(name, mapped(table.columns, &Column::name))};
}

std::string_view name_of(FieldType type) {
    switch (type) {
    case FieldType::number: return "number";
    case FieldType::string: return "string";
    case FieldType::boolean: return "boolean";
    case FieldType::datetime: return "datetime";
    }
    return "";
}

std::optional<FieldType> field_type_named(std::string_view name) {
    using enum FieldType;
    for (const FieldType type : {number, string, boolean, datetime}) {
        if (name_of(type) == name) return type;
    }
    return std::nullopt;
}

std::string_view name_of(Guess guess) { return guess == Guess::year ? "year" : "identifier"; }

FieldType meaning_of(const Column& column) {
    if (column.guess == Guess::none) return column.type;
    return column.guess == Guess::year ? FieldType::datetime : FieldType::string;
}

Column rows_of(const Column& column, const std::vector<std::size_t>& rows) {
    Column part{.name = column.name,
                .type = column.type,
                .guess = column.guess,
                .is_ordered = column.is_ordered,
                .path = column.path,
                .stated_role = column.stated_role,
                .is_timeless = column.is_timeless};
    std::vector<double> values = mapped(rows, [&](std::size_t row) { return column.values[row]; });
    if (column.type == FieldType::string) {
        std::vector<double> used = values;
        std::erase_if(used, [](double value) { return std::isnan(value); });
        sort_unique(used);
        part.labels =
            mapped(used, [&](double label) { return column.labels[static_cast<std::size_t>(label)]; });
        for (double& value : values) {
            if (!std::isnan(value))
                value = static_cast<double>(std::ranges::lower_bound(used, value) - used.begin());
        }
    }
    part.values = Values{std::move(values)};
    return part;
}

void check_size(std::size_t columns, std::size_t rows) {
    if (columns > 0 && rows > max_cells / columns)
        throw InputError{"the table has more than " + std::to_string(max_cells) +
                             " cells, which is the limit",
                         "take a sample"};
    if (columns > max_columns)
        throw InputError{"the table has more than " + std::to_string(max_columns) +
                             " columns, which is the limit",
                         "keep those that you need"};
}

} // namespace chartlore
