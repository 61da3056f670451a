#include "formats/vegalite/data.hpp"

#include "formats/urls.hpp"
#include "support/option.hpp"
#include "support/text.hpp"
#include "table/read.hpp"

#include <fmt/format.h>

namespace chartlore::vegalite {
namespace {

TablePtr shared(Table table) { return std::make_shared<SharedTable>(std::move(table)); }

TableOptions with_format(TableOptions options, const JsonView& data) {
    if (!data.has("format") || !data["format"].has("type")) return options;
    const JsonView format = data["format"];
    const std::string type = format["type"].text();
    options.format = type == "json" ? TableFormat::json : TableFormat::delimited;
    if (type == "tsv") options.delimiter = '\t';
    if (format.has("delimiter")) options.delimiter = format["delimiter"].text().c_str()[0];
    return options;
}

TableOptions options_for(const Json& spec, const ReadContext& context) {
    TableOptions options = context.table_options;
    options.is_literal = true;
    if (!options.day_first) options.day_first = false; // as JavaScript reads 1/2/2031
    if (context.table) { // these were about that table, and not about any other that the spec names
        options.encoding.reset();
        options.sheet.reset();
    }
    const Json notes = notes_of(spec);
    for (const auto& [name, type] : JsonView{notes, "/usermeta/chartlore"}.members("types")) {
        const std::string word = type.one_of({"number", "string", "boolean", "datetime"}, "type");
        options.types.emplace(name, *field_type_named(word));
    }
    return options;
}

class Binder {
  public:
    Binder(const Json& spec, const SpecOrigin& origin, ReadContext& context)
        : root_{spec}, origin_{&origin}, context_{&context}, options_{options_for(spec, context)} {}

    BoundSpec bind() && {
        Json bound = bound_copy(root_);
        if (context_->table) {
            bound["data"] = tables_.size();
            tables_.push_back(context_->table);
        }
        return {std::move(bound), std::move(tables_)};
    }

  private:
    [[nodiscard]] TablePtr unknown(const std::string& reason) const {
        origin_->observer.notice(
            fmt::format("{}, so its fields have no statistics and are not checked; {} gives a table", reason,
                        option("data")));
        return nullptr;
    }

    Json bound_copy(const JsonView& node) {
        const bool has_data = node.has("data") && !(context_->table && node.path().empty());
        Json bound = Json::object();
        for (const auto& [key, value] : node.json().items()) {
            if (key == "data" && has_data) {
                bound[key] = tables_.size();
                tables_.push_back(table_of(node[key]));
            } else if (key == "spec") {
                bound[key] = bound_copy(node[key]);
            } else if (is_among(key, "layer concat hconcat vconcat")) {
                if (!value.is_array()) node[key].fail("this is no list", "put the views in square brackets");
                bound[key] = Json::array();
                for (const JsonView& child : node.items(key)) bound[key].push_back(bound_copy(child));
            } else if (key != "datasets") {
                bound[key] = key == "data" ? Json{} : value;
            }
        }
        return bound;
    }

    TablePtr table_of(const JsonView& data) {
        if (data.has("format")) {
            const JsonView format = data["format"];
            if (format.has("property") || format.json().value("type", Json{}) == "topojson")
                return unknown(fmt::format("the data at {} is not a plain table", data.path()));
        }
        TableOptions options = with_format(options_, data);
        if (data.has("url")) return file_at(data, options);
        options.sheet.reset();

        const bool is_named =
            data.has("name") && root_.has("datasets") && root_["datasets"].has(data["name"].text());
        if (!data.has("values") && !is_named) {
            if (notes_of(root_.json()).contains("field")) return nullptr;
            return unknown(fmt::format("the data at {} is made or given when it is drawn", data.path()));
        }
        const JsonView values = data.has("values") ? data["values"] : root_["datasets"][data["name"].text()];
        if (values.json().empty()) return unknown(fmt::format("the data at {} has no rows", data.path()));
        // A row with no fields is how a spec asks for one mark that is placed by constants.
        if (values.json().is_array() &&
            std::ranges::all_of(values.json(), [](const Json& row) { return row.empty(); }))
            return shared({.rows = values.json().size()});
        return at_place({.part = "at " + values.path()}, [&] {
            if (!values.json().is_string())
                return shared(table_of_rows(
                    values.json().is_array() ? values.json() : Json::array({values.json()}), options));
            const bool is_delimited = options.format == TableFormat::delimited;
            return shared(is_delimited ? table_of_text(values.text(), options)
                                       : table_of_rows(parse_json(values.text()), options));
        });
    }

    TablePtr file_at(const JsonView& data, const TableOptions& options) {
        const std::string url = data["url"].text();
        if (is_remote(url))
            return unknown(fmt::format("{} is not fetched", url.starts_with("data:") ? "a data URL" : url));
        const std::optional<std::filesystem::path> path = local_file(url, origin_->folder);
        if (!path) return unknown(fmt::format("there is no file {}", excerpt(url)));
        return at_place({.part = "at " + data["url"].path()},
                        [&] { return context_->table_at(*path, options); });
    }

    JsonView root_;
    const SpecOrigin* origin_;
    ReadContext* context_;
    TableOptions options_;
    std::vector<TablePtr> tables_;
};

} // namespace

Json notes_of(const Json& spec) {
    static const Json::json_pointer place{"/usermeta/chartlore"};
    return spec.contains(place) ? spec[place] : Json::object();
}

void set_note(Json& spec, const std::string& key, const Json& value) {
    spec["usermeta"]["chartlore"][key] = value;
}

BoundSpec bind_data(const Json& spec, const SpecOrigin& origin, ReadContext& context) {
    return Binder{spec, origin, context}.bind();
}

} // namespace chartlore::vegalite
