#include "table/json_shapes.hpp"

#include "support/json.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/json_rows.hpp"
#include "table/numbers.hpp"
#include "table/table.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

using Names = std::vector<std::string>;

bool is_list_of_objects(const Json& json) {
    return json.is_array() && !json.empty() && json.front().is_object();
}

Names keys_of(const Json& object) {
    return mapped(object.get_ref<const Json::object_t&>(), [](const auto& entry) { return entry.first; });
}

/// A table of `count` rows, whose values `fill` puts in a row under distinct names.
RawTable table_by_rows(std::size_t count, const std::function<void(std::size_t, Json::object_t&)>& fill,
                       const Observer& observer) {
    RowCollector collector;
    for (std::size_t r = 0; r < count; ++r) {
        Json row = Json::object();
        fill(r, row.get_ref<Json::object_t&>());
        collector.add_row(row);
    }
    RawTable table = std::move(collector).finish(observer);
    table.is_plain = false;
    return table;
}

/// pandas' own name for an index that has none.
std::string index_name(const Names& columns) { return contains(columns, "index") ? "level_0" : "index"; }

/// `rows` are lists of values, in the order of `names`. `index` has a further value for each, or is null.
RawTable split_lists(std::span<const Json> rows, Names names, const Json& index, const Observer& observer) {
    check_size(names.size(), rows.size());
    RawTable header{.columns = mapped(names, [](const std::string& name) {
                        return RawColumn{.name = name, .values = {0}};
                    })};
    settle_names(header, observer);
    names = mapped(header.columns, &RawColumn::name);
    const std::string index_key = index_name(names);
    const auto fill = [&](std::size_t r, Json::object_t& row) {
        if (!rows[r].is_array() || rows[r].size() != names.size()) {
            throw InputError{{.part = fmt::format("row {}", r + 1)},
                             "this is no list of " + counted(names.size(), "value"),
                             "give each row one for each column"};
        }
        if (index.is_array() && index.size() == rows.size()) row.emplace_back(index_key, index[r]);
        for (std::size_t c = 0; c < names.size(); ++c) row.emplace_back(names[c], rows[r][c]);
    };
    return table_by_rows(rows.size(), fill, observer);
}

/// Lists of values. The first is a header if it is all text, and stands above a number or a date.
RawTable split_bare_lists(const Json& json, const Observer& observer) {
    const std::span<const Json> rows = json.get_ref<const Json::array_t&>();
    const auto is_value = [](const Json& cell) {
        return !cell.is_string() || is_number(cell_text_of(cell)) || read_date(cell_text_of(cell), false);
    };
    const Json& first = rows.front();
    bool has_header = false;
    for (std::size_t c = 0;
         rows.size() > 1 && rows[1].is_array() && c < std::min(first.size(), rows[1].size()); ++c)
        has_header = has_header || (!is_value(first[c]) && !rows[1][c].is_null() && is_value(rows[1][c]));
    if (has_header && std::ranges::all_of(first, &Json::is_string))
        return split_lists(rows.subspan(1), mapped(first, cell_text_of), {}, observer);
    return split_lists(rows, Names(first.size()), {}, observer);
}

/// {"price": [1, 2], ...}
RawTable split_column_lists(const Json& json, const Observer& observer) {
    check_size(json.size(), json.front().size());
    const auto fill = [&](std::size_t r, Json::object_t& row) {
        for (const auto& [name, values] : json.get_ref<const Json::object_t&>())
            row.emplace_back(name, values[r]);
    };
    return table_by_rows(json.front().size(), fill, observer);
}

/// How much keys look like those of rows: most if they count from 0, and less if they are numbers or dates.
int likeness_to_index(const Names& keys) {
    if (!keys.empty() && keys[0] == "0" && (keys.size() == 1 || is_number(keys[1]))) return 2;
    const auto is_value = [](const std::string& key) { return is_number(key) || read_date(key, false); };
    return std::ranges::all_of(keys, is_value) ? 1 : 0;
}

bool are_of_one_type(const std::vector<const Json*>& values) {
    std::set<std::string_view> types;
    for (const Json* value : values) {
        if (!value->is_null()) types.insert(value->type_name());
    }
    return types.size() <= 1;
}

/// Whether an object of objects has a row under each key, and not a column.
bool has_row_for_each_key(const Json& json) {
    const int outer = likeness_to_index(keys_of(json));
    const int inner = likeness_to_index(keys_of(json.front()));
    if (outer != inner) return outer > inner;
    const bool is_first_alike =
        are_of_one_type(mapped(json.front(), [](const Json& value) { return &value; }));
    const bool are_firsts_alike =
        are_of_one_type(mapped(json, [](const Json& part) { return &part.front(); }));
    return is_first_alike != are_firsts_alike ? are_firsts_alike : json.size() > json.front().size();
}

/// {"0": {"price": 1}, ...}
RawTable split_keyed_rows(const Json& json, const Observer& observer) {
    const auto& rows = json.get_ref<const Json::object_t&>();
    const std::string index_key = index_name(keys_of(json.front()));
    const auto fill = [&](std::size_t r, Json::object_t& row) {
        const auto& [key, values] = *(rows.begin() + static_cast<std::ptrdiff_t>(r));
        row.emplace_back(index_key, key);
        for (const auto& cell : values.get_ref<const Json::object_t&>()) row.push_back(cell);
    };
    return table_by_rows(rows.size(), fill, observer);
}

/// {"price": {"0": 1, ...}, ...}
RawTable split_keyed_columns(const Json& json, const Observer& observer) {
    check_size(json.size(), 1);
    const std::string index_key = index_name(keys_of(json));
    std::unordered_map<std::string_view, std::size_t> positions;
    std::vector<Json::object_t> rows;
    for (const auto& [name, values] : json.get_ref<const Json::object_t&>()) {
        for (const auto& [key, value] : values.get_ref<const Json::object_t&>()) {
            const auto [entry, is_new] = positions.try_emplace(key, rows.size());
            if (is_new) rows.emplace_back().emplace_back(index_key, key);
            rows[entry->second].emplace_back(name, value);
        }
    }
    return table_by_rows(
        rows.size(), [&](std::size_t r, Json::object_t& row) { row = std::move(rows[r]); }, observer);
}

RawTable split_list(const Json& rows, const Observer& observer) {
    if (!rows.empty() && rows.front().is_array()) return split_bare_lists(rows, observer);
    RowCollector collector;
    for (const Json& row : rows) collector.add_row(row);
    return std::move(collector).finish(observer);
}

/// pandas' shape "table", whose schema knows of zones and of the order of categories.
RawTable split_described_rows(const Json& json, const Observer& observer) {
    RawTable table = split_list(json["data"], observer);
    for (const Json& field : json["schema"]["fields"]) {
        const auto column =
            std::ranges::find(table.columns, cell_text_of(member(field, "name")), &RawColumn::name);
        if (column == table.columns.end()) continue;
        column->zone = cell_text_of(member(field, "tz"));
        if (member(field, "ordered") != true) continue;
        column->stored = Stored::categories;
        column->order = mapped(member(member(field, "constraints"), "enum"), cell_text_of);
    }
    return table;
}

/// Lists of lists that go deeper still, as a map's outlines do, are no rows.
bool is_list_of_rows(const Json& json) {
    if (!json.is_array() || json.empty() || !json.front().is_array()) return is_list_of_objects(json);
    return std::ranges::none_of(json.front(), &Json::is_structured);
}

bool is_object_of_columns(const Json& json) {
    return json.is_object() && !json.empty() && std::ranges::all_of(json, [&](const Json& part) {
               return part.is_array() && part.size() == json.front().size() && !is_list_of_rows(part);
           });
}

struct NamedList {
    std::string name; ///< Its keys, joined by dots.
    const Json* rows = nullptr;
};

void find_lists(const Json& json, const std::string& name, std::vector<NamedList>& lists) {
    if (is_list_of_rows(json) ||
        (!name.empty() && json.size() > 1 && is_object_of_columns(json) && !json.front().empty())) {
        lists.push_back({name, &json});
    } else if (json.is_object()) {
        for (const auto& [key, part] : json.get_ref<const Json::object_t&>())
            find_lists(part, name.empty() ? key : fmt::format("{}.{}", name, key), lists);
    }
}

/// The rows in an answer such as {"count": 2, "results": [{...}, {...}]}. Lists of links and notes have no
/// numbers, so among several the longest that has some is taken.
RawTable split_wrapped_rows(const std::vector<NamedList>& lists, const std::optional<std::string>& wanted,
                            const Observer& observer) {
    Names names = mapped(lists, &NamedList::name);
    const auto worth = [](const NamedList& list) {
        const auto is_amount = [](const Json& value) { return is_number(cell_text_of(value)); };
        const bool is_aside = list.name.starts_with("meta") || list.name.starts_with("schema");
        if (list.rows->is_object()) return std::tuple{!is_aside, true, list.rows->front().size()};
        return std::tuple{!is_aside, std::ranges::any_of(list.rows->front(), is_amount), list.rows->size()};
    };
    const auto list = wanted ? std::ranges::find(lists, *wanted, &NamedList::name)
                             : std::ranges::max_element(lists, {}, worth);
    if (list == lists.end())
        throw InputError{"there is no list " + excerpt(*wanted),
                         lists.empty() ? "leave out " + option("sheet") : suggestion(*wanted, names)};
    std::erase(names, list->name);
    if (!wanted) {
        observer.notice(one_line(
            fmt::format("the rows are taken from the list {}{}", excerpt(list->name),
                        names.empty() ? "" : "; with " + option("sheet") + ", " + suggestion("", names))));
    }
    return list->rows->is_object() ? split_column_lists(*list->rows, observer)
                                   : split_list(*list->rows, observer);
}

RawTable split_object(const Json& json, const std::optional<std::string>& list, const Observer& observer) {
    std::vector<NamedList> lists;
    find_lists(json, "", lists);
    if (list) return split_wrapped_rows(lists, list, observer);
    const Json& data = member(json, json.contains("rows") ? "rows" : "data");
    if (const Json& names = member(json, "columns");
        data.is_array() && names.is_array() && !is_list_of_objects(data) && !is_list_of_objects(names))
        return split_lists(data.get_ref<const Json::array_t&>(), mapped(names, cell_text_of),
                           member(json, "index"), observer);
    if (member(json, "data").is_array() && member(member(json, "schema"), "fields").is_array())
        return split_described_rows(json, observer);
    if (!lists.empty()) return split_wrapped_rows(lists, list, observer);

    const auto all_are = [&](auto test) { return !json.empty() && std::ranges::all_of(json, test); };
    if (is_object_of_columns(json)) return split_column_lists(json, observer);
    if (all_are([](const Json& part) { return part.is_primitive(); }) && likeness_to_index(keys_of(json)) > 0)
        return split_keyed_columns({{"value", json}}, observer); // one of pandas' series
    if (all_are([](const Json& part) { return part.is_object() && !part.empty(); }))
        return has_row_for_each_key(json) ? split_keyed_rows(json, observer)
                                          : split_keyed_columns(json, observer);
    throw InputError{"this JSON object holds no list of rows, and no columns of one length",
                     R"(write the rows as [{"name": value, ...}, ...])"};
}

} // namespace

RawTable split_value(const Json& json, const std::optional<std::string>& list, const Observer& observer) {
    if (!json.is_structured()) {
        throw InputError{fmt::format("a JSON {} is not a list of rows", json.type_name()),
                         R"(write the rows as [{"name": value, ...}, ...])"};
    }
    // The World Bank answers with a list of two: a note on the paging, and the rows.
    const bool is_paged =
        json.is_array() && json.size() == 2 && json[0].is_object() && is_list_of_objects(json[1]);
    RawTable table = json.is_object() ? split_object(json, list, observer)
                                      : split_list(is_paged ? json[1] : json, observer);
    table.is_plain = false;
    return table;
}

} // namespace chartlore
