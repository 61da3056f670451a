#include "engine/advice/charts.hpp"
#include "engine/call/definitions.hpp"
#include "table/statistics.hpp"

namespace chartlore {
namespace {

Result run_schema(const Call& call) { return {schema_json(call.table("table")->table)}; }

} // namespace

Definition define::schema() {
    using namespace options;
    return {{"schema", "Show a table's fields, their types, roles and statistics",
             "chartlore schema examples/bakery.csv", joined({{table()}, table_reading()})},
            run_schema};
}

} // namespace chartlore
