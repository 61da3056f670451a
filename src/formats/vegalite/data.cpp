#include "formats/vegalite/data.hpp"

#include "formats/vegalite/urls.hpp"
#include "formats/vegalite/vocabulary.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::vegalite {

namespace fs = std::filesystem;

struct DataReader::Binding {
    const Json& root;
    const fs::path& folder;
    const Observer& observer;
    TableOptions options;
    std::vector<std::shared_ptr<Store>> stores;

    [[nodiscard]] std::shared_ptr<Store> unknown(const std::string& reason) const {
        observer.notice(reason +
                        ", so its fields have no statistics and are not checked; --data gives a table");
        return nullptr;
    }
};

namespace {

std::shared_ptr<Store> shared(Table table) { return std::make_shared<Store>(std::move(table)); }

TableOptions with_format(TableOptions options, const JsonView& data) {
    if (!data.has("format") || !data["format"].has("type")) return options;
    const JsonView format = data["format"];
    const std::string type = format["type"].text();
    options.format = type == "json" ? TableFormat::json : TableFormat::delimited;
    if (type == "tsv") options.delimiter = '\t';
    if (format.has("delimiter")) options.delimiter = format["delimiter"].text().c_str()[0];
    return options;
}

} // namespace

std::shared_ptr<Store> store_of_file(const fs::path& path, const TableOptions& options,
                                     const Observer& observer) {
    const fs::path last = path.has_filename() ? path.filename() : path.parent_path().filename();
    return std::make_shared<Store>(read_table(path, options, observer), table_name(last));
}

Json notes_of(const Json& spec) {
    static const Json::json_pointer place{"/usermeta/chartlore"};
    return spec.contains(place) ? spec[place] : Json::object();
}

void set_note(Json& spec, const std::string& key, const Json& value) {
    spec["usermeta"]["chartlore"][key] = value;
}

void DataReader::replace_data(std::shared_ptr<Store> store) {
    replacement_ = std::move(store);
    // These were about that table, and not about any other that a spec names.
    options_.encoding.reset();
    options_.sheet.reset();
}

BoundSpec DataReader::bind(const Json& spec, const fs::path& folder, const Observer& observer) {
    Binding binding{spec, folder, observer, options_};
    if (!options_.day_first) binding.options.day_first = false; // as JavaScript reads 1/2/2031
    const Json notes = notes_of(spec);
    for (const auto& [name, type] : JsonView{notes, "/usermeta/chartlore"}.members("types")) {
        const std::string word = type.one_of({"number", "string", "boolean", "datetime"}, "type");
        binding.options.types.emplace(name, *field_type_named(word));
    }
    Json bound = bound_copy(JsonView{spec}, binding);
    if (replacement_) {
        bound["data"] = binding.stores.size();
        binding.stores.push_back(replacement_);
    }
    return {std::move(bound), std::move(binding.stores)};
}

bool DataReader::has_read(const fs::path& canonical) const {
    return std::ranges::any_of(files_, [&](const auto& file) { return file.first.first == canonical; });
}

Json DataReader::bound_copy(const JsonView& node, Binding& binding) {
    const bool has_data = node.has("data") && !(replacement_ && node.path().empty());
    Json bound = Json::object();
    for (const auto& [key, value] : node.json().items()) {
        if (key == "data" && has_data) {
            bound[key] = binding.stores.size();
            binding.stores.push_back(store_of(node[key], binding));
        } else if (key == "spec") {
            bound[key] = bound_copy(node[key], binding);
        } else if (is_among(key, "layer concat hconcat vconcat")) {
            if (!value.is_array()) node[key].fail("this is no list", "put the views in square brackets");
            bound[key] = Json::array();
            for (const JsonView& child : node.items(key)) bound[key].push_back(bound_copy(child, binding));
        } else if (key != "datasets") {
            bound[key] = key == "data" ? Json{} : value;
        }
    }
    return bound;
}

std::shared_ptr<Store> DataReader::store_of(const JsonView& data, const Binding& binding) {
    if (data.has("format")) {
        const JsonView format = data["format"];
        if (format.has("property") || format.json().value("type", Json{}) == "topojson")
            return binding.unknown(fmt::format("the data at {} is not a plain table", data.path()));
    }
    TableOptions options = with_format(binding.options, data);
    if (data.has("url")) return file_at(data, options, binding);
    options.sheet.reset();

    const JsonView root{binding.root};
    const bool is_named =
        data.has("name") && root.has("datasets") && root["datasets"].has(data["name"].text());
    if (!data.has("values") && !is_named) {
        if (notes_of(binding.root).contains("field")) return nullptr;
        return binding.unknown(fmt::format("the data at {} is made or given when it is drawn", data.path()));
    }
    const JsonView values = data.has("values") ? data["values"] : root["datasets"][data["name"].text()];
    if (values.json().empty()) return binding.unknown(fmt::format("the data at {} has no rows", data.path()));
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

std::shared_ptr<Store> DataReader::file_at(const JsonView& data, TableOptions options,
                                           const Binding& binding) {
    const std::string url = data["url"].text();
    if (is_remote(url))
        return binding.unknown(
            fmt::format("{} is not fetched", url.starts_with("data:") ? "a data URL" : url));
    const std::optional<fs::path> path = local_file(url, binding.folder);
    if (!path) return binding.unknown(fmt::format("there is no file {}", excerpt(url)));
    std::shared_ptr<Store>& store = files_[{fs::canonical(*path), options}];
    if (store) return store;
    store = at_place({.part = "at " + data["url"].path()}, [&] {
        return allowed_.read_discreetly(*path, [&] { return shared(read_table(*path, options)); });
    });
    store->origin = allowed_.name_of(*path);
    if (!allowed_.has(*path)) store->outside_file = *path;
    return store;
}

} // namespace chartlore::vegalite
