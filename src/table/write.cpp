#include "table/write.hpp"

#include "support/json.hpp"
#include "table/dates.hpp"
#include "table/numbers.hpp"

#include <algorithm>
#include <cmath>

namespace chartlore {
namespace {

Json value_json(const Column& column, double value, bool with_time) {
    if (std::isnan(value)) return nullptr;
    switch (column.type) {
    case FieldType::number: return number_json(value);
    case FieldType::string: return column.labels[static_cast<std::size_t>(value)];
    case FieldType::boolean: return value != 0;
    case FieldType::datetime: return iso_text(value, with_time);
    }
    return nullptr;
}

} // namespace

Json number_json(double value) {
    if (value == std::floor(value) && std::abs(value) < exact_limit) return static_cast<std::int64_t>(value);
    return value;
}

bool has_time_of_day(const Column& column) {
    return column.type == FieldType::datetime &&
           std::ranges::any_of(column.values.stored(), [](double seconds) {
               return std::floor(seconds / seconds_per_day) * seconds_per_day < seconds;
           });
}

Json cell_json(const Column& column, std::size_t row) {
    return value_json(column, column.values[row], has_time_of_day(column));
}

void add_to_rows(Json& rows, const Column& column, std::span<const std::string> keys) {
    const bool with_time = has_time_of_day(column);
    const std::vector<double>& stored = column.values.stored();
    for (std::size_t i = 0; i < stored.size(); ++i) {
        Json* cell = &rows[column.values.row_of(i)];
        for (const std::string& key : keys) {
            if (!cell->is_object()) *cell = Json::object();
            cell = &(*cell)[key];
        }
        if (!cell->is_object()) *cell = value_json(column, stored[i], with_time);
    }
}

} // namespace chartlore
