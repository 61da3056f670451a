#include "web/pictures.hpp"

#include "chart/nested.hpp"
#include "layout/read.hpp"
#include "layout/sketch.hpp"
#include "mine/training.hpp"
#include "support/error.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/write.hpp"
#include "vegalite/export.hpp"
#include "vegalite/vocabulary.hpp"

namespace chartlore::web {
namespace {

constexpr std::size_t most_rows = 5000;

/// The spec for a chart of which only the statistics are known, or null if Vega-Lite cannot draw it.
Json stand_in_spec(const Chart& chart) {
    try {
        return vegalite::export_spec(chart);
    } catch (const InputError&) {
        return nullptr;
    }
}

/// A spec's strings that may name a column, without their escapes.
std::vector<std::string> texts_in(const Json& spec) {
    if (spec.is_string()) return {replaced(spec, "\\", "")};
    std::vector<std::string> texts;
    if (!spec.is_structured()) return texts;
    for (const auto& [key, part] : spec.items()) {
        if (!vegalite::is_among(key, "title description type timeUnit usermeta"))
            append(texts, texts_in(part));
    }
    return texts;
}

/// Whether `text` is a column's name, or an expression that reads it.
bool mentions(const std::string& text, const std::string& column) {
    const auto has = [&](const std::string& part) { return text.find(part) != std::string::npos; };
    if (text == column || has("['" + column + "']") || has("[\"" + column + "\"]")) return true;
    const std::string access = "datum." + column;
    for (std::size_t at = text.find(access); at != std::string::npos; at = text.find(access, at + 1)) {
        const auto next = static_cast<unsigned char>(text[at + access.size()]);
        if (std::isalnum(next) == 0 && next != '_') return true;
    }
    return false;
}

Json table_json(const Table& table, const std::set<std::size_t>& wanted) {
    std::vector<const Column*> columns = mapped(wanted, [&](std::size_t c) { return &table.columns[c]; });
    if (columns.empty())
        return {{"rows", std::vector<Json>(std::min(table.rows, most_rows), Json::object())},
                {"of", table.rows}};
    if (table.rows <= most_rows) return {{"rows", rows_json(columns)}, {"of", table.rows}};
    const std::vector<std::size_t> rows = spread(table.rows, most_rows);
    const std::vector<Column> sample = mapped(columns, [&](const Column* column) {
        Column part = *column;
        part.values = mapped(rows, [&](std::size_t row) { return column->values[row]; });
        return part;
    });
    return {{"rows", rows_json(addresses_of(sample))}, {"of", table.rows}};
}

} // namespace

std::string kind_of(const Chart& chart, const Drawing& drawing) {
    if (drawing.grammar == Grammar::gosling) return "gosling";
    if (drawing.grammar == Grammar::layout) return "sketch";
    return drawing.grammar == Grammar::vega_lite || !stand_in_spec(chart).is_null() ? "vega" : "tree";
}

std::size_t Pictures::add(const Chart& chart, const Drawing& drawing) {
    const Json tree = nested_json(chart);
    Json picture{{"kind", kind_of(chart, drawing)}, {"tree", tree}};
    Json spec = drawing.outline.empty() ? Json{} : Json::parse(drawing.outline);
    if (picture["kind"] == "sketch") picture["svg"] = layout::sketch_of(layout::layout_of(spec).views);
    if (picture["kind"] == "vega" &&
        (!spec.is_object() || drawing.stores.empty() || !name_tables(spec, drawing))) {
        spec = stand_in_spec(chart);
        picture.update({{"kind", spec.is_null() ? "tree" : "vega"}, {"stand_in", true}});
    }
    if (spec.is_object() && picture["kind"] != "sketch") {
        spec.erase("usermeta"); // vega-embed takes options from it
        picture["spec"] = spec;
    }
    pictures_.push_back(std::move(picture));
    return pictures_.size() - 1;
}

bool Pictures::name_tables(Json& spec, const Drawing& drawing) {
    if (member(spec, "data").is_number()) {
        const std::shared_ptr<vegalite::Store>& store = drawing.stores.at(spec["data"]);
        if (!store) return false;
        auto use = std::ranges::find(tables_, store, &Use::store);
        if (use == tables_.end()) use = tables_.insert(use, {store});
        const std::vector<std::string> texts = texts_in(Json::parse(drawing.outline));
        for (std::size_t c = 0; c < store->table.columns.size(); ++c) {
            const std::string name = replaced(store->table.columns[c].name, "\\", "");
            if (std::ranges::any_of(texts, [&](const std::string& text) { return mentions(text, name); }))
                use->columns.insert(c);
        }
        spec["data"] = {{"name", "table " + std::to_string(use - tables_.begin())}};
    }
    if (spec.contains("spec") && !name_tables(spec["spec"], drawing)) return false;
    return std::ranges::all_of(std::array{"layer", "concat", "hconcat", "vconcat"}, [&](const char* key) {
        return !spec.contains(key) ||
               std::ranges::all_of(spec[key], [&](Json& view) { return name_tables(view, drawing); });
    });
}

Json Pictures::json() const {
    Json tables = Json::object();
    for (std::size_t t = 0; t < tables_.size(); ++t)
        tables["table " + std::to_string(t)] = table_json(tables_[t].store->table, tables_[t].columns);
    return {{"pictures", pictures_}, {"tables", tables}};
}

bool Pictures::has(std::string_view kind) const {
    return std::ranges::any_of(pictures_, [&](const Json& picture) { return picture["kind"] == kind; });
}

} // namespace chartlore::web
