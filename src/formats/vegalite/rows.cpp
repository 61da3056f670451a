#include "formats/vegalite/rows.hpp"

#include "formats/vegalite/fields.hpp"
#include "formats/vegalite/source.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/roles.hpp"
#include "table/write.hpp"

namespace chartlore::vegalite {
namespace {

/// A spec's strings that may name a column.
void collect_texts(const Json& spec, std::set<std::string>& texts) {
    if (spec.is_string()) texts.insert(spec.get<std::string>());
    if (!spec.is_structured()) return;
    for (const auto& [key, part] : spec.items()) {
        const bool lists_values = is_among(key, "sort domain oneOf as") && part.is_array();
        const bool is_keyword =
            part.is_string() &&
            is_among(
                key,
                "aggregate format interval mark op order scheme sort stack align anchor as baseline bin color equal labelAnchor labelOrient name orient shape stroke subtitle text tickCount x y");
        if (!lists_values && !is_keyword &&
            !is_among(key,
                      "title description type timeUnit usermeta config projection data axis legend header"))
            collect_texts(part, texts);
    }
}

/// Whether `text` is the key itself, or an expression that reads it from a row.
bool mentions(const std::string& text, const std::string& key) {
    const auto has = [&](const std::string& part) { return text.find(part) != std::string::npos; };
    if (text == key || has("['" + key + "']") || has("[\"" + key + "\"]")) return true;
    const std::string access = "datum." + key;
    for (std::size_t at = text.find(access); at != std::string::npos; at = text.find(access, at + 1)) {
        const auto next = static_cast<unsigned char>(text[at + access.size()]);
        if (std::isalnum(next) == 0 && next != '_') return true;
    }
    return false;
}

RowPlace own_place(const Table& table, std::size_t position) {
    const Column& column = table.columns[position];
    return {position, column.is_nested() ? column.path : Words{column.name}};
}

} // namespace

std::set<RowPlace> places_read_by(const Json& spec, const Table& table) {
    std::set<std::string> texts;
    collect_texts(spec, texts);
    std::set<RowPlace> places;
    std::vector<std::string> others;
    for (const std::string& text : texts) {
        if (const Column* column = column_for(table, field_name(text))) {
            places.insert({static_cast<std::size_t>(column - table.columns.data()), field_path(text)});
        } else {
            others.push_back(replaced(text, "\\", ""));
        }
    }
    for (std::size_t c = 0; c < table.columns.size(); ++c) {
        const RowPlace place = own_place(table, c);
        const auto reads_it = [&](const std::string& text) {
            // An expression may read a nested value, and a field the whole object that holds it.
            return mentions(text, replaced(table.columns[c].name, "\\", "")) || text == place.keys.front() ||
                   (place.keys.size() > 1 && mentions(text, place.keys.back()) &&
                    mentions(text, place.keys.front()));
        };
        if (std::ranges::any_of(others, reads_it)) places.insert(place);
    }
    return places;
}

bool draws_rows_singly(const Json& spec) {
    if (!spec.is_structured()) return true;
    return std::ranges::all_of(spec.items(), [](const auto& item) {
        const Json& part = item.value();
        if (is_among(item.key(), "aggregate transform stack impute")) return part.is_null();
        if (item.key() != "mark") return item.key() == "config" || draws_rows_singly(part);
        const Json& type = part.is_object() ? member(part, "type") : part;
        return type.is_string() && is_among(type.get<std::string>(), "point circle square tick");
    });
}

std::set<RowPlace> all_places(const Table& table) {
    std::set<RowPlace> places;
    for (std::size_t c = 0; c < table.columns.size(); ++c) places.insert(own_place(table, c));
    return places;
}

Json rows_with(const std::set<RowPlace>& places, const Table& table, const std::vector<std::size_t>* sample) {
    Json rows = Json::array_t(sample == nullptr ? table.rows : sample->size(), Json::object());
    for (const auto& [position, keys] : places) {
        const Column& column = table.columns[position];
        if (sample == nullptr) {
            add_to_rows(rows, column, keys);
        } else {
            add_to_rows(rows, rows_of(column, *sample), keys);
        }
    }
    return rows;
}

void attach_data(Json& spec, const SharedTable& data, const Attachment& attachment) {
    const Table& table = data.table;
    const std::map<std::string, FieldType>& types = data.types;
    spec.erase("data");
    // Transforms and repeats name columns in ways of their own, so their names stay and all are kept.
    const std::string text = spec.dump(-1, ' ', false, Json::error_handler_t::replace);
    const bool has_own_names = !attachment.is_proposal && (text.find("\"transform\"") != std::string::npos ||
                                                           text.find("\"repeat\"") != std::string::npos);
    if (!has_own_names) name_fields(spec, table);
    std::set<RowPlace> places = places_read_by(spec, table);
    if (has_own_names) places.merge(all_places(table));
    if (places.empty()) places.insert(own_place(table, 0)); // a count needs some column's rows

    bool has_alias = false;
    Json parse = Json::object();
    for (const auto& [name, type] : types) spec["usermeta"]["chartlore"]["types"][name] = name_of(type);
    for (const auto& [position, keys] : places) {
        const Column& column = table.columns[position];
        const bool is_alias = keys.front() == alias_of(column);
        has_alias |= is_alias;
        if (is_alias && types.contains(column.name))
            spec["usermeta"]["chartlore"]["types"][keys.front()] = name_of(types.at(column.name));
        if (column.stated_role)
            spec["usermeta"]["chartlore"]["roles"][is_alias ? keys.front() : column.name] =
                name_of(*column.stated_role);
        // Vega would otherwise keep a CSV's cells as text, and sort 10 before 9.
        if (column.type == FieldType::number && !needs_alias(column))
            parse[escaped_field(column.name)] = "number";
    }
    if (attachment.is_by_name) {
        if (has_alias)
            throw InputError{
                "Vega-Lite cannot use the name of a column that the chart shows, so the spec must hold the rows under another",
                "rename the column without quotes, brackets or line breaks, or let the spec hold its rows"};
        spec["data"] = {{"name", "table"}};
        return;
    }
    if (!attachment.url || !table.is_plain || has_alias) {
        spec["data"] = {{"values", rows_with(places, table)}};
        return;
    }
    spec["data"] = {{"url", *attachment.url}};
    if (!parse.empty()) spec["data"]["format"] = {{"parse", parse}};
}

} // namespace chartlore::vegalite
