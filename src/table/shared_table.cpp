#include "table/shared_table.hpp"

#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "table/keys.hpp"
#include "table/roles.hpp"

namespace chartlore {

Json SharedTable::field_of(const Column& column) const {
    return *statistics.get("field " + column.name, [&] {
        Json field = field_json(column);
        if (column.guess != Guess::none) field["guess"] = name_of(column.guess);
        return field;
    });
}

Role SharedTable::role_of(const Column& column) const {
    return role_named(field_of(column)["role"].get<std::string>());
}

std::size_t SharedTable::unique_in(const Column& column) const { return field_of(column)["unique"]; }

std::vector<const Column*> SharedTable::row_key() const {
    const auto names = statistics.get("row key", [&] {
        const auto fields =
            parallel_map(table.columns.size(), [&](std::size_t c) { return field_of(table.columns[c]); });
        return Json(mapped(chartlore::row_key(table, fields), &Column::name));
    });
    return mapped(*names, [&](const Json& name) { return table.find(name.get<std::string>()); });
}

} // namespace chartlore
