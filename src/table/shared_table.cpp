#include "table/shared_table.hpp"

#include "table/statistics.hpp"

namespace chartlore {

Json SharedTable::field_of(const Column& column) const {
    return *statistics.get("field " + column.name, [&] {
        Json field = field_json(column);
        if (column.guess != Guess::none) field["guess"] = name_of(column.guess);
        return field;
    });
}

} // namespace chartlore
