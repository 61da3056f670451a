#include "vegalite/present.hpp"

#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/statistics.hpp"
#include "table/write.hpp"
#include "vegalite/source.hpp"

#include <cmath>

namespace chartlore::vegalite {
namespace {

constexpr std::size_t most_hues = 10; ///< In Vega's default palette.

const Column* column_of(const Json& definition, const Table& table) {
    const bool has_field = definition.is_object() && definition.value("field", Json{}).is_string();
    return has_field ? table.find(field_name(definition["field"].get<std::string>())) : nullptr;
}

bool is_discrete(const Json& definition) {
    return definition.is_object() && (definition["type"] == "nominal" || definition["type"] == "ordinal");
}

/// The labels in calendar order, if they are all months or all days of the week.
std::optional<Words> calendar_order(const Column& column) {
    for (const std::string_view calendar :
         {"january february march april may june july august september october november december",
          "monday tuesday wednesday thursday friday saturday sunday"}) {
        Words order;
        for (const std::string_view name : split(calendar, ' ')) {
            std::ranges::copy_if(column.labels, std::back_inserter(order), [&](const std::string& label) {
                return label.size() >= 3 && name.starts_with(lowercase(label));
            });
        }
        if (!order.empty() && order.size() == column.labels.size()) return order;
    }
    return std::nullopt;
}

/// Categories with no order of their own are easier to compare in the order of their values.
void sort_categories(Json& encoding, const std::string& channel, const Column& column, bool by_value) {
    Json& definition = encoding[channel];
    if (const auto order = column.labels.size() <= 12 ? calendar_order(column) : std::nullopt) {
        definition["sort"] = *order;
        return;
    }
    const auto is_numbered = [](const std::string& label) { return label.find_first_of("0123456789") < 2; };
    const std::string other = channel == "x" ? "y" : "x";
    if (!by_value || !is_among(channel, "x y") || !encoding.contains(other) ||
        std::ranges::all_of(column.labels, is_numbered))
        return;
    const Json& values = encoding[other];
    if (values["type"] != "quantitative" || values.contains("bin")) return;
    definition["sort"] = values.contains("aggregate")
                             ? Json("-" + other)
                             : Json{{"field", values["field"]}, {"op", "median"}, {"order", "descending"}};
}

void polish_channel(Json& encoding, const std::string& channel, const Column& column, const Json& mark) {
    // Vega-Lite cannot sort the layers of a box plot by value.
    if (column.type == FieldType::string && is_discrete(encoding[channel]))
        sort_categories(encoding, channel, column, mark != "boxplot");
    Json& definition = encoding[channel];
    const char* guide = is_among(channel, "x y")                ? "axis"
                        : is_among(channel, "row column facet") ? "header"
                                                                : "legend";
    const bool has_guide = is_among(channel, "x y row column facet color size shape");
    if (column.is_nested) definition["field"] = column.name;
    if (definition["field"] != column.name && !definition.contains("aggregate"))
        definition["title"] = column.name;
    if (definition.contains("timeUnit")) definition["title"] = column.name;
    if (definition["type"] == "temporal" && has_guide) definition["scale"]["type"] = "utc";
    if (column.guess == Guess::year && definition["type"] == "quantitative" && has_guide) {
        definition[guide] = {{"format", "d"}, {"tickMinStep", 1}};
        definition["scale"]["nice"] = false;
    }
    if (definition["type"] == "quantitative" && column.guess == Guess::none && has_guide &&
        std::string_view{guide} != "header") {
        const auto is_large = [](double value) { return std::abs(value) >= 1e6; };
        if (std::ranges::any_of(column.values, is_large)) definition[guide]["format"] = "~s";
    }
    if (definition.contains("scale") && definition["scale"].value("type", "") == "log")
        definition[guide]["tickCount"] = 5;
    const bool has_gaps = std::ranges::any_of(column.values, [](double value) { return std::isnan(value); });
    if (is_discrete(definition) && has_gaps && has_guide)
        definition[guide]["labelExpr"] = "isValid(datum.value) ? datum.label : 'missing'";
    if (channel == "color" && definition["type"] == "nominal" && statistics_of(column).unique > most_hues)
        definition["scale"]["scheme"] = "tableau20";
    if (channel == "x" && is_discrete(definition) && column.type != FieldType::string)
        definition["axis"]["labelAngle"] = 0;
}

void polish_mark(Json& spec, std::size_t rows) {
    const Json& encoding = spec["encoding"];
    const bool is_raw =
        std::ranges::none_of(encoding, [](const Json& shown) { return shown.contains("aggregate"); });
    Json mark = spec["mark"].is_object() ? spec["mark"] : Json{{"type", spec["mark"]}};
    if (mark["type"] == "point") mark["filled"] = true;
    if (mark["type"] == "point" && !encoding.contains("size"))
        mark["size"] = !is_raw || rows <= 100 ? 60 : rows <= 1000 ? 30 : 12;
    if (is_among(mark["type"].get<std::string>(), "point tick") && is_raw && rows > 100)
        mark["opacity"] = rows <= 1000 ? 0.6 : rows <= 10'000 ? 0.4 : 0.15;
    if (mark["type"] == "line" && is_raw && rows > 500) mark["strokeWidth"] = 1.2;
    if (mark["type"] != "boxplot") mark["tooltip"] = true;
    spec["mark"] = mark;
}

int panel_length(const Json& encoding, bool is_wide) {
    if (!is_wide) return 120;
    return encoding.contains("row") && !encoding.contains("column") ? 400 : 180;
}

int plot_length(const Json& definition, bool is_wide) {
    if (!is_wide) return 280;
    return member(definition, "type") == "temporal" ? 560 : 400;
}

void choose_size(Json& spec, const Table& table) {
    const Json encoding = spec["encoding"];
    const bool has_panels =
        encoding.contains("row") || encoding.contains("column") || encoding.contains("facet");
    for (const auto& [channel, side] : {std::pair{"x", "width"}, std::pair{"y", "height"}}) {
        if (!encoding.contains(channel)) continue;
        const Json& definition = encoding[channel];
        const bool is_wide = std::string_view{channel} == "x";
        if (!is_discrete(definition)) {
            spec[side] = has_panels ? panel_length(encoding, is_wide) : plot_length(definition, is_wide);
        } else if (const Column* column = column_of(definition, table); column != nullptr && !has_panels) {
            const std::size_t count = statistics_of(*column).unique;
            const bool is_grouped = encoding.contains(std::string{channel} + "Offset");
            if (count <= 8 && !is_grouped && !definition.contains("bin"))
                spec[side] = {{"step", is_wide ? 50 : 32}};
            if (is_grouped) spec[side] = {{"step", 14}};
        }
    }
}

void collect_columns(const Json& part, const Table& table, std::vector<const Column*>& columns) {
    if (const Column* column = column_of(part, table); column != nullptr && !contains(columns, column))
        columns.push_back(column);
    if (!part.is_structured()) return;
    for (const Json& inner : part) collect_columns(inner, table, columns);
}

} // namespace

void polish(Json& spec, const Table& table) {
    if (!spec.contains("mark") || !spec.contains("encoding")) return;
    Json encoding = spec["encoding"];
    for (const auto& [channel, definition] : spec["encoding"].items()) {
        if (const Column* column = column_of(definition, table))
            polish_channel(encoding, channel, *column, spec["mark"]);
    }
    spec["encoding"] = encoding;
    polish_mark(spec, table.rows);
    choose_size(spec, table);
}

void attach_data(Json& spec, const Table& table, const std::optional<std::string>& url,
                 const std::map<std::string, FieldType>& types) {
    for (const auto& [name, type] : types) spec["usermeta"]["chartlore"]["types"][name] = name_of(type);
    spec.erase("data");
    std::vector<const Column*> columns;
    collect_columns(spec, table, columns);
    // Transforms and repeats name columns in ways of their own, and a count needs some column's rows.
    const std::string text = spec.dump(-1, ' ', false, Json::error_handler_t::replace);
    if (text.find("\"transform\"") != std::string::npos || text.find("\"repeat\"") != std::string::npos ||
        columns.empty())
        columns = addresses_of(table.columns);
    if (!url) {
        spec["data"] = {{"values", rows_json(columns)}};
        return;
    }
    // Vega would otherwise keep a CSV's cells as text, and sort 10 before 9.
    Json parse = Json::object();
    for (const Column* column : columns) {
        if (column->type == FieldType::number)
            parse[column->is_nested ? column->name : escaped_field(column->name)] = "number";
    }
    spec["data"] = {{"url", *url}};
    if (!parse.empty()) spec["data"]["format"] = {{"parse", parse}};
}

} // namespace chartlore::vegalite
