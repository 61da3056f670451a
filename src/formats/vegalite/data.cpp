#include "formats/vegalite/data.hpp"

#include "formats/urls.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "table/bytes.hpp"
#include "table/read.hpp"
#include "table/roles.hpp"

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
    options.roles.merge(roles_in(spec));
    return options;
}

class Binder {
  public:
    Binder(const Json& spec, const SpecOrigin& origin, ReadContext& context)
        : root_{spec}, origin_{&origin}, context_{&context}, options_{options_for(spec, context)} {}

    BoundSpec bind() && {
        bound_.spec = bound_copy(root_);
        if (context_->table) {
            bound_.spec["data"] = bound_.tables.size();
            bound_.tables.push_back(context_->table);
            bound_.origins.push_back({.definition = Json::object(), .is_given = true});
        }
        return std::move(bound_);
    }

  private:
    Json bound_copy(const JsonView& node) {
        const bool has_data = node.has("data") && !(context_->table && node.path().empty());
        Json bound = Json::object();
        for (const auto& [key, value] : node.json().items()) {
            if (key == "data" && has_data) {
                bound[key] = bound_.tables.size();
                DataOrigin& origin = bound_.origins.emplace_back(origin_of(node[key]));
                bound_.tables.push_back(table_of(node[key], origin));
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
        for (const JsonView& transform : node.items("transform")) {
            const Json& data = member(member(transform.json(), "from"), "data");
            if (data.is_object() && !data.contains("values"))
                bound_.lookups[transform.path()] = origin_of(transform["from"]["data"]);
        }
        return bound;
    }

    DataOrigin origin_of(const JsonView& data) {
        DataOrigin origin{Json::object()};
        for (const auto& [key, value] : data.json().items()) {
            if (key != "values") origin.definition[key] = value;
        }
        if (data.has("values")) {
            origin.values = data["values"].path();
            origin.definition.erase("url");
        } else if (data.has("url")) {
            find_file(data["url"].text(), origin);
        } else if (data.has("name") && root_.has("datasets") && root_["datasets"].has(data["name"].text())) {
            origin.values = (Json::json_pointer{"/datasets"} / data["name"].text()).to_string();
        } else if (data.has("sequence") || data.has("sphere") || data.has("graticule")) {
            origin.needs_vega = true;
        } else {
            origin.unknown = fmt::format("the data at {} is given when it is drawn", data.path());
        }
        return origin;
    }

    void find_file(const std::string& url, DataOrigin& origin) {
        if (is_remote(url)) {
            origin.unknown =
                fmt::format("{} is not fetched", url.starts_with("data:") ? "a data URL" : one_line(url));
        } else if (const auto path = local_file(url, origin_->folder)) {
            origin.file = *path;
            origin.is_outside = !context_->allowed.has(*path);
            context_->files.insert(std::filesystem::canonical(*path));
        } else {
            origin.unknown = "there is no file " + excerpt(url);
        }
    }

    TablePtr table_of(const JsonView& data, DataOrigin& origin) {
        const Json& format = member(data.json(), "format");
        if ((origin.file.empty() && origin.values.empty()) || member(format, "type") == "topojson")
            return nullptr;
        if (format.contains("property")) {
            origin.needs_vega = true;
            return nullptr;
        }
        const TableOptions options = with_format(options_, data);
        try {
            if (origin.file.empty())
                return at_place({.part = "at " + origin.values}, [&] { return held_table(origin, options); });
            return at_place({.part = "at " + data["url"].path()},
                            [&] { return context_->table_at(origin.file, options); });
        } catch (const InputError&) {
            // Vega takes ragged rows, lists in cells and numbers that could be read in two ways.
            if (!options.types.empty() || !vega_reads(origin)) throw;
            origin.needs_vega = true;
            return nullptr;
        }
    }

    [[nodiscard]] const Json& values_of(const DataOrigin& origin) const {
        return root_.json()[Json::json_pointer{origin.values}];
    }

    [[nodiscard]] TablePtr held_table(const DataOrigin& origin, TableOptions options) const {
        options.sheet.reset();
        const Json& values = values_of(origin);
        if (values.empty() && values.is_array()) return nullptr;
        // A row with no fields is how a spec asks for one mark that is placed by constants.
        if (values.is_array() && std::ranges::all_of(values, [](const Json& row) { return row.empty(); }))
            return shared({.rows = values.size()});
        if (!values.is_string())
            return shared(table_of_rows(values.is_array() ? values : Json::array({values}), options));
        const auto& text = values.get_ref<const std::string&>();
        return shared(options.format == TableFormat::delimited ? table_of_text(text, options)
                                                               : table_of_rows(parse_json(text), options));
    }

    [[nodiscard]] bool vega_reads(const DataOrigin& origin) const {
        if (origin.file.empty() && !values_of(origin).is_string()) return true;
        const auto text = origin.file.empty() ? std::optional{values_of(origin).get<std::string>()}
                                              : plain_text_of(origin.file);
        return text && (delimiter_of(origin.definition) || Json::accept(*text));
    }

    JsonView root_;
    const SpecOrigin* origin_;
    ReadContext* context_;
    TableOptions options_;
    BoundSpec bound_;
};

} // namespace

Json notes_of(const Json& spec) {
    static const Json::json_pointer place{"/usermeta/chartlore"};
    return spec.contains(place) ? spec[place] : Json::object();
}

std::map<std::string, Role> roles_in(const Json& spec) {
    const Json notes = notes_of(spec);
    std::map<std::string, Role> roles;
    for (const auto& [name, role] : JsonView{notes, "/usermeta/chartlore"}.members("roles"))
        roles.emplace(name, role_named(role.one_of(role_names(), "role")));
    return roles;
}

void set_note(Json& spec, const std::string& key, const Json& value) {
    spec["usermeta"]["chartlore"][key] = value;
}

std::optional<char> delimiter_of(const Json& definition) {
    const Json& format = member(definition, "format");
    const std::string url = member(definition, "url").is_string() ? definition["url"] : "";
    const auto is = [&](const std::string& type) {
        return member(format, "type").is_string() ? format["type"] == type : url.ends_with("." + type);
    };
    if (is("csv")) return ',';
    if (is("tsv")) return '\t';
    if (!is("dsv")) return std::nullopt;
    return member(format, "delimiter").is_string() ? format["delimiter"].get<std::string>()[0] : ',';
}

std::optional<std::string> plain_text_of(const std::filesystem::path& file) {
    const Bytes bytes = read_bytes(file);
    if (bytes.was_gzipped || bytes.data.find('\0') != std::string::npos || !is_utf8(bytes.data))
        return std::nullopt;
    return std::string{without_byte_order_mark(bytes.data)};
}

BoundSpec bind_data(const Json& spec, const SpecOrigin& origin, ReadContext& context) {
    return Binder{spec, origin, context}.bind();
}

} // namespace chartlore::vegalite
