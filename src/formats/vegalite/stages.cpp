#include "formats/vegalite/stages.hpp"

#include "chartlore/error.hpp"
#include "table/read.hpp"

namespace chartlore::vegalite {
namespace {

void add_stage_keys(const JsonView& node, std::string key, const std::vector<DataOrigin>& origins,
                    std::map<std::string, std::string>& keys) {
    const Json& data = member(node.json(), "data");
    const Json& transforms = member(node.json(), "transform");
    if (data.is_number()) key = data.dump();
    const bool has_transforms = transforms.is_array() && !transforms.empty();
    if (has_transforms) key += transforms.dump();
    if (has_transforms || (data.is_number() && origins.at(data).needs_vega)) keys[node.path()] = key;
    if (node.has("facet")) key += node.json()["facet"].dump(); // transforms inside it run once for each panel
    for (const char* inner : {"spec", "layer", "concat", "hconcat", "vconcat"}) {
        for (const JsonView& child : node.items(inner)) add_stage_keys(child, key, origins, keys);
    }
}

} // namespace

std::map<std::string, std::string> stage_keys(const Json& outline, const std::vector<DataOrigin>& origins) {
    std::map<std::string, std::string> keys;
    add_stage_keys(JsonView{outline}, "", origins, keys);
    return keys;
}

Stage stage_of(const Json& observed, const TableOptions& options) {
    Json rows = Json::array_t(observed["rows"].get<std::size_t>(), Json::object());
    for (const auto& [name, cells] : observed["columns"].items()) {
        for (std::size_t row = 0; row < rows.size(); ++row) rows[row][name] = cells[row];
    }
    Table table{.rows = rows.size()};
    try {
        table = table_of_rows(rows, options);
    } catch (
        const InputError&) { // NOLINT(bugprone-empty-catch): no column can be charted, so none has statistics
    }
    return {std::make_shared<SharedTable>(std::move(table)), observed["isSample"]};
}

} // namespace chartlore::vegalite
