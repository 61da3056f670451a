#include "table/table.hpp"

#include "support/error.hpp"

#include "support/sequence.hpp"

#include <cmath>
#include <unordered_map>

namespace chartlore {

const Column* Table::find(std::string_view name) const {
    const auto found = std::ranges::find(columns, name, &Column::name);
    return found == columns.end() ? nullptr : &*found;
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

FieldType meaning_of(const Column& column) {
    if (column.guess == Guess::identifier) return FieldType::string;
    return column.guess == Guess::year ? FieldType::datetime : column.type;
}

Column rows_of(const Column& column, const std::vector<std::size_t>& rows) {
    Column part{.name = column.name,
                .type = column.type,
                .guess = column.guess,
                .values = mapped(rows, [&](std::size_t row) { return column.values[row]; }),
                .is_nested = column.is_nested};
    if (column.type != FieldType::string) return part;
    std::unordered_map<std::size_t, std::size_t> positions;
    for (double& value : part.values) {
        if (std::isnan(value)) continue;
        const auto [entry, is_new] = positions.try_emplace(static_cast<std::size_t>(value), positions.size());
        if (is_new) part.labels.push_back(column.labels[entry->first]);
        value = static_cast<double>(entry->second);
    }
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
